import type { Selectable } from 'kysely';
import { mapGivingWay } from '../../db/give-way.ts';
import type { Database } from '../../db/open-database.ts';
import type { Tables } from '../../db/tables.ts';
import { readTerms } from '../classes/assignments/marks.ts';
import { givingTheMark } from '../classes/assignments/scoring.ts';
import type { Assignment } from '../contract/index.ts';

type Attempt = Pick<Selectable<Tables['attempts']>, 'id' | 'submissionId' | 'receivedAt'> & {
  userId: string | null;
};

/** By learner, the attempts that give their mark in this column, in order of receipt. */
export async function countedAttempts(
  db: Database,
  assignment: Assignment,
  assignedExerciseId: number,
): Promise<Map<number, Attempt[]>> {
  const rows = await db
    .selectFrom('attempts')
    .innerJoin('classMembers as member', 'member.id', 'memberId')
    .select(['attempts.id', 'memberId', 'member.userId', 'submissionId', 'receivedAt'])
    .select(['spent', 'practice', 'status', 'passedShare'])
    .where(({ and }) => and({ assignedExerciseId, 'member.removed': 0 }))
    .orderBy('receivedAt')
    .orderBy('attempts.id')
    .execute();
  const byMember = Map.groupBy(rows, ({ memberId }) => memberId);
  const termsFor = await readTerms(db, assignment, [...byMember.keys()]);
  return new Map(
    await mapGivingWay(byMember, ([id, all]) => [id, givingTheMark(termsFor(id), all)] as const),
  );
}
