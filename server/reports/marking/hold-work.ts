// In each column, a marker holds one learner's work at a time, and no other marker gets it meanwhile.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findClassAs } from '../../classes/access.ts';
import { findColumn } from '../../classes/assignments/find-column.ts';
import { findMember } from '../../classes/members.ts';
import { refuseOwnRow } from '../../classes/own-row.ts';
import {
  type CellParams,
  type ColumnParams,
  HOLD_MINUTES,
  needsMarking,
  type NextWork,
  sectionsIn,
} from '../../contract/index.ts';
import { cellKey } from '../gradebook/read-cell.ts';
import { readRows } from './read-sheet.ts';
import { othersHolds } from './work-to-mark.ts';

const HOLD_MS = HOLD_MINUTES * 60_000;

/** Past the end of the list, it goes on from the top. */
export function takeNextWork(
  store: Store,
  actor: Actor,
  params: ColumnParams,
  { section, after, order }: NextWork,
): Promise<{ member: number | null }> {
  return inTransaction(store, async ({ db }) => {
    const { rows } = await readRows(db, actor, params);
    if (order === 'number') rows.sort((a, b) => a.number - b.number);
    const start = rows.findIndex(({ member }) => member === after) + 1;
    const next = [...rows.slice(start), ...rows.slice(0, start)]
      .filter((row) => section === undefined || sectionsIn(row.section).includes(section))
      .find((row) => needsMarking(row) && !row.heldBy && row.member !== after);
    await letGo(db, actor, params);
    if (next) await hold(db, actor, { ...params, member: next.member });
    return { member: next?.member ?? null };
  });
}

export function holdWork(
  store: Store,
  actor: Actor,
  params: CellParams,
  takeOver: boolean,
): Promise<{ heldBy: string | null }> {
  return inTransaction(store, async ({ db }) => {
    await findClassAs(db, actor, params.class, 'assistant');
    await findColumn(db, params);
    await findMember(db, params.class, params.member);
    await refuseOwnRow(db, actor, [params.member]);
    await letGo(db, actor, params);
    const heldBy = (await othersHolds(db, actor, params.exercise)).get(params.member);
    if (heldBy !== undefined && !takeOver) return { heldBy };
    await hold(db, actor, params);
    return { heldBy: null };
  });
}

async function letGo(db: Database, actor: Actor, { exercise }: ColumnParams): Promise<void> {
  await db
    .deleteFrom('holds')
    .where(({ and }) => and({ assignedExerciseId: exercise, userId: actor.id }))
    .execute();
}

async function hold(db: Database, actor: Actor, params: CellParams): Promise<void> {
  const expiresAt = new Date(Date.parse(actor.askedAt) + HOLD_MS).toISOString();
  await db
    .replaceInto('holds')
    .values({ ...cellKey(params), userId: actor.id, expiresAt })
    .execute();
}
