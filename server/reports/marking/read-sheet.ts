import { hash } from 'node:crypto';
import { mapGivingWay } from '../../../db/give-way.ts';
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
  const comments = await db
    .selectFrom('comments')
    .select('text')
    .where(({ and }) => and({ assignedExerciseId: params.exercise, onRelease: 1, removed: 0 }))
    .groupBy('text')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy(({ fn }) => fn.max('id'), 'desc')
    .limit(MOST_EARLIER_COMMENTS)
    .execute();
  return { ...sheet, earlierComments: comments.map(({ text }) => text) };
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
  const rows = members.map(({ id, name, identifiers }) => ({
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
  return new Map(keyed.sort((a, b) => a.key - b.key).map(({ id }, index) => [id, index + 1]));
}
