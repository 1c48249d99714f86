// Whom a release of results has yet to reach.
import { filterGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Assignment } from '../../contract/index.ts';
import { readTerms } from '../assignments/marks.ts';
import { isLeftWorking } from '../assignments/terms.ts';
import { IS_WITHHELD } from './withheld.ts';

/** The members whose time outlasts the class's and is not over, out of all or of this one. */
export async function membersLeftWorking(
  db: Database,
  assignment: Assignment,
  time: string,
  memberId?: number,
): Promise<number[]> {
  if (assignment.results !== 'on-release') return [];
  const classId = db.selectFrom('assignments').select('classId').where('id', '=', assignment.id);
  const extended = db
    .selectFrom('extensions')
    .select('memberId')
    .where('assignmentId', '=', assignment.id);
  const rows = await db
    .selectFrom('classMembers')
    .select('id')
    .where(({ and }) => and({ classId, id: memberId }))
    .where(({ eb }) => eb('timeFactor', '>', 1).or('id', 'in', extended))
    .execute();
  const ids = rows.map(({ id }) => id);
  const termsFor = await readTerms(db, assignment, ids);
  return filterGivingWay(ids, (id) => isLeftWorking(assignment, termsFor(id).deadline, time));
}

/**
 * Whose marks an LMS must not show yet, though the class's are out: those left working, and those
 * who sent work here while an exam had the same exercise.
 */
export async function membersAwaitingResults(
  db: Database,
  assignment: Assignment,
  time: string,
  memberId?: number,
): Promise<Set<number>> {
  const senders = await db
    .selectFrom('attempts')
    .innerJoin('submissions', 'submissions.id', 'submissionId')
    .select('memberId')
    .where(
      'assignedExerciseId',
      'in',
      assignment.exercises.map(({ id }) => id),
    )
    .where(({ and }) => and({ memberId }))
    .where(IS_WITHHELD)
    .execute();
  const working = await membersLeftWorking(db, assignment, time, memberId);
  return new Set([...working, ...senders.map((one) => one.memberId)]);
}
