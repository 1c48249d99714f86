// A marking stands whatever is submitted or regraded afterwards.
import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { announceMarks } from '../../classes/assignments/announce-marks.ts';
import { loggedName } from '../../classes/assignments/find-column.ts';
import { refuseOwnRow } from '../../classes/own-row.ts';
import type { Cell, CellParams, Marking, MarkingChange } from '../../contract/index.ts';
import { cellKey, readCell } from '../gradebook/read-cell.ts';
import { othersHolds } from './work-to-mark.ts';

export function saveMarking(
  store: Store,
  actor: Actor,
  params: CellParams,
  { from, items, adjustment }: MarkingChange,
  agreed?: string,
): Promise<Cell> {
  return changeMarking(store, actor, params, agreed, ({ column: { rubric }, marking, counted }) => {
    const saved = marking && { items: marking.items, adjustment: marking.adjustment };
    if (from && !isDeepStrictEqual(from, { rubric, marking: saved, counted }))
      throw new Refusal('edit-conflict');
    const known = rubric?.items.map(({ id }) => id) ?? [];
    if (items.some((id) => !known.includes(id)))
      throw new Refusal('invalid-request', 'The rubric has no such item.');
    if (!rubric && adjustment !== 0)
      throw new Refusal('invalid-request', 'Without a rubric, there are no points to give.');
    return { items: known.filter((id) => items.includes(id)), adjustment };
  });
}

export function removeMarking(
  store: Store,
  actor: Actor,
  params: CellParams,
  agreed?: string,
): Promise<Cell> {
  return changeMarking(store, actor, params, agreed, () => null);
}

function changeMarking(
  store: Store,
  actor: Actor,
  params: CellParams,
  agreed: string | undefined,
  change: (cell: Cell) => Marking | null,
): Promise<Cell> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    const before = await readCell(db, actor, params);
    await refuseOwnRow(db, actor, [params.member]);
    if ((await othersHolds(db, actor, params.exercise)).has(params.member))
      throw new Refusal('work-held');
    const marking = change(before);
    if (!marking && !before.marking) return before;

    const key = cellKey(params);
    const scope = { class: params.class, assignment: before.assignment.id };
    await announceMarks(db, { ...scope, members: [params.member] }, agreed, async () => {
      await db
        .deleteFrom('markings')
        .where(({ and }) => and(key))
        .execute();
      if (!marking) return;
      const given = { ...marking, items: JSON.stringify(marking.items), attemptId: before.counted };
      await db
        .insertInto('markings')
        .values({ ...key, ...given, author: actor.name, markedAt: store.now().toISOString() })
        .execute();
    });
    const after = await readCell(db, actor, params);
    await audit(store, actor, marking ? 'work-marked' : 'marking-removed', {
      ...scope,
      member: params.member,
      exercise: loggedName(before.column),
      from: before.mark.score,
      to: after.mark.score,
      marking,
    });
    return after;
  });
}
