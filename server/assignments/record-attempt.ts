import type { Database } from '../../db/open-database.ts';
import { Refusal } from '../refusal.ts';
import type { FoundPlacement } from './placement.ts';

/**
 * Counts a submission toward its assignment. Call it in the transaction that found the placement
 * and stored the submission: that is what holds the limit against parallel submits.
 */
export async function recordAttempt(
  db: Database,
  placement: FoundPlacement | undefined,
  submission: { id: string; receivedAt: string; assignment?: number | null },
): Promise<void> {
  if (!placement?.memberId) return;
  const { assignedExerciseId, memberId, attemptsLeft, state } = placement;
  // Work that comes after the closing is kept too, so that a later extension can make it count.
  if (state !== 'closed' && attemptsLeft !== null) {
    if (attemptsLeft === 0) throw new Refusal('no-attempts-left');
    const isUnawares =
      submission.assignment !== undefined && submission.assignment !== placement.id;
    if (isUnawares)
      throw new Refusal('version-outdated', 'This would spend an attempt of an assignment.');
  }
  const { id: submissionId, receivedAt } = submission;
  await db
    .insertInto('attempts')
    .values({ assignedExerciseId, memberId, submissionId, receivedAt })
    .execute();
}
