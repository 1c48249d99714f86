// A learner's allowance never stands in the way of class work.
import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../base/actor.ts';
import { ALLOWANCE } from '../base/allowance-limits.ts';
import { type Allowed, requireAllowance } from '../base/allowance.ts';
import type { FoundExercise } from './exercises/find-exercise.ts';

export function requireRoomToSubmit(
  store: Allowed,
  actor: Actor,
  exercise: FoundExercise,
): Promise<void> {
  const isExempt = (): Promise<boolean> => hasAttemptsToSpare(store.db, exercise);
  return requireAllowance(store, actor, { tooOften: 'too-many-submissions', isExempt });
}

/** An exercise keeps only so many drafts, so those of class work need no other bound. */
export async function requireRoomToSave(
  store: Allowed,
  actor: Actor,
  exercise: FoundExercise,
): Promise<void> {
  if (isClassWork(exercise)) return;
  await requireAllowance(store, actor, { tooOften: null, share: ALLOWANCE.shareForDrafts });
}

function isClassWork({ assignment }: FoundExercise): boolean {
  return Boolean(assignment?.memberId) && assignment?.state !== 'closed';
}

async function hasAttemptsToSpare(db: Database, exercise: FoundExercise): Promise<boolean> {
  if (!exercise.assignment?.memberId || !isClassWork(exercise)) return false;
  const { assignedExerciseId, memberId, attemptLimit } = exercise.assignment;
  const { sent } = await db
    .selectFrom('attempts')
    .select(({ fn }) => fn.countAll<number>().as('sent'))
    .where(({ and }) => and({ assignedExerciseId, memberId }))
    .executeTakeFirstOrThrow();
  return sent < (attemptLimit ?? 0) + ALLOWANCE.spareForClassWork;
}
