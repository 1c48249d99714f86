import { hash } from 'node:crypto';
import { mapGivingWay, sortGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { findColumn } from '../../classes/assignments/find-column.ts';
import type { ClassMember, Column, ColumnParams, MarkingSheet } from '../../contract/index.ts';
import { membersToMark, othersHolds, readStates } from './work-to-mark.ts';

const MOST_EARLIER_COMMENTS = 200;

export async function readSheet(
  db: Database,
  actor: Actor,
  params: ColumnParams,
): Promise<MarkingSheet> {
  const sheet = await readRows(db, actor, params);
  return { ...sheet, earlierComments: await commonestComments(db, params.exercise) };
}

/** The latest first among equals. Counted here, since SQLite would sort them all at one stretch. */
async function commonestComments(db: Database, columnId: number): Promise<string[]> {
  const comments = await db
    .selectFrom('comments')
    .select(['id', 'text'])
    .where(({ and }) => and({ assignedExerciseId: columnId, onRelease: 1, removed: 0 }))
    .execute();
  const uses = new Map<string, { text: string; count: number; lastId: number }>();
  await mapGivingWay(comments, ({ id, text }) => {
    const { count = 0, lastId = 0 } = uses.get(text) ?? {};
    uses.set(text, { text, count: count + 1, lastId: Math.max(lastId, id) });
  });
  const ranked = await sortGivingWay(
    [...uses.values()],
    (a, b) => b.count - a.count || b.lastId - a.lastId,
  );
  return ranked.slice(0, MOST_EARLIER_COMMENTS).map(({ text }) => text);
}

export async function readRows(
  db: Database,
  actor: Actor,
  params: ColumnParams,
): Promise<Omit<MarkingSheet, 'earlierComments'>> {
  await findClassAs(db, actor, params.class, 'assistant');
  const { assignment, column } = await findColumn(db, params);
  const members = await membersToMark(db, actor, params.class);
  const stateOf = await readStates(db, assignment, column);
  const holds = await othersHolds(db, actor, column.id);
  const numbers = await shuffledNumbers(column, members);
  const rows = await mapGivingWay(members, ({ id, name, identifiers }) => ({
    member: id,
    name,
    number: numbers.get(id) ?? 0,
    section: identifiers.section ?? null,
    state: stateOf(id),
    heldBy: holds.get(id) ?? null,
  }));
  return { assignment, column, rows };
}

/** So that neither the alphabet nor another column tells a marker whose work it is. */
async function shuffledNumbers(
  column: Column,
  members: ClassMember[],
): Promise<Map<number, number>> {
  const keyOf = (id: number): number =>
    hash('sha256', `${column.id} ${id}`, 'buffer').readUInt32BE();
  const keyed = await mapGivingWay(members, ({ id }) => ({ id, key: keyOf(id) }));
  const sorted = await sortGivingWay(keyed, (a, b) => a.key - b.key);
  return new Map(sorted.map(({ id }, index) => [id, index + 1]));
}
