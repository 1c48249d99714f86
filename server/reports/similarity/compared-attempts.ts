import type { Database } from '../../../db/open-database.ts';
import type { Assignment } from '../../contract/index.ts';
import { countedAttempts } from '../counted-attempts.ts';

export interface ComparedAttempt {
  id: number;
  submissionId: string;
  memberId: number;
  userId: string;
  receivedAt: string;
}

/**
 * The first attempt that gives each learner's mark, since its time is evidence. With a rubric it is
 * the last, which is the one that markers give points for. A deleted account has none.
 */
export async function comparedAttempts(
  db: Database,
  assignment: Assignment,
  assignedExerciseId: number,
): Promise<ComparedAttempt[]> {
  const counted = await countedAttempts(db, assignment, assignedExerciseId);
  const hasRubric = assignment.exercises.some(
    ({ id, rubric }) => id === assignedExerciseId && rubric,
  );
  return [...counted].flatMap(([memberId, equals]) => {
    const attempt = equals.at(hasRubric ? -1 : 0);
    if (!attempt?.submissionId) return [];
    const { id, submissionId, receivedAt, userId } = attempt;
    return { id, submissionId, memberId, userId: userId ?? `row ${memberId}`, receivedAt };
  });
}
