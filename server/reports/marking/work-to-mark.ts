// Whose work a marker has before them in a column, and how each piece stands.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { membersOf } from '../../classes/members.ts';
import { ownRowsAmong } from '../../classes/own-row.ts';
import type { Assignment, ClassMember, Column, SheetRow } from '../../contract/index.ts';
import { countedAttempts } from '../counted-attempts.ts';

export async function membersToMark(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<ClassMember[]> {
  const members = await membersOf(db, classId);
  const own = await ownRowsAmong(
    db,
    actor,
    members.map(({ id }) => id),
  );
  return members.filter(({ id }) => !own.includes(id));
}

export async function readStates(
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
