import { hash } from 'node:crypto';
import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { findAssignment } from '../../classes/assignments/assignments-of.ts';
import { findColumn } from '../../classes/assignments/find-column.ts';
import { membersOf } from '../../classes/members.ts';
import { ownRowsAmong } from '../../classes/own-row.ts';
import {
  type Assignment,
  type AssignmentParams,
  type ClassMember,
  type Column,
  type ColumnParams,
  columnsOf,
  type MarkingProgress,
  markingProgressOf,
  type MarkingSheet,
  type SheetRow,
} from '../../contract/index.ts';
import { countedAttempts } from '../counted-attempts.ts';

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

export async function readProgress(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<MarkingProgress[]> {
  await findClassAs(db, actor, params.class, 'assistant');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const members = await membersToMark(db, actor, params.class);
  return progressIn(db, assignment, columnsOf(assignment), members);
}

/** Whether any of these learners has work that a rubric has yet to mark, or to mark again. */
export async function hasWorkToMark(
  db: Database,
  assignment: Assignment,
  members: ClassMember[],
): Promise<boolean> {
  const columns = columnsOf(assignment).filter(({ rubric }) => rubric);
  const progress = await progressIn(db, assignment, columns, members);
  return progress.some(({ left }) => left > 0);
}

async function progressIn(
  db: Database,
  assignment: Assignment,
  columns: Column[],
  members: ClassMember[],
): Promise<MarkingProgress[]> {
  const progress: MarkingProgress[] = [];
  for (const column of columns) {
    const stateOf = await readStates(db, assignment, column);
    const rows = members.map(({ id }) => ({ state: stateOf(id) }));
    progress.push({ id: column.id, ...markingProgressOf(rows) });
  }
  return progress;
}

/** The names of the other markers who have work open in this column, by the learner's id. */
export async function othersHolds(
  db: Database,
  actor: Actor,
  columnId: number,
): Promise<Map<number, string>> {
  const holds = await db
    .selectFrom('holds')
    .innerJoin('users', 'users.id', 'userId')
    .select(['memberId', 'name'])
    .where('assignedExerciseId', '=', columnId)
    .where('userId', '!=', actor.id)
    .where('expiresAt', '>', actor.askedAt)
    .execute();
  return new Map(holds.map(({ memberId, name }) => [memberId, name]));
}

async function membersToMark(db: Database, actor: Actor, classId: number): Promise<ClassMember[]> {
  const members = await membersOf(db, classId);
  const own = await ownRowsAmong(
    db,
    actor,
    members.map(({ id }) => id),
  );
  return members.filter(({ id }) => !own.includes(id));
}

async function readStates(
  db: Database,
  assignment: Assignment,
  column: Column,
): Promise<(memberId: number) => SheetRow['state']> {
  const counted = await countedAttempts(db, assignment, column.id);
  const markings = await db
    .selectFrom('markings')
    .select(['memberId', 'attemptId'])
    .where('assignedExerciseId', '=', column.id)
    .execute();
  const marked = new Map(markings.map(({ memberId, attemptId }) => [memberId, attemptId]));
  return (memberId) => {
    const attempt = counted.get(memberId)?.at(-1);
    if (marked.has(memberId))
      return marked.get(memberId) === (attempt?.id ?? null) ? 'marked' : 'outdated';
    return column.exercise && !attempt?.submissionId ? 'no-work' : 'unmarked';
  };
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
