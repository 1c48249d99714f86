import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import type { ExerciseParams, Page, SubmissionHistory } from '../../contract/index.ts';
import { findExercise } from '../../work/exercises/find-exercise.ts';
import { flagsOf, ownSubmissions } from '../../work/submissions/own-submissions.ts';

export async function listSubmissions(
  db: Database,
  actor: Actor,
  params: ExerciseParams,
  { limit, offset }: Page,
): Promise<SubmissionHistory> {
  const exercise = await findExercise(db, actor, params);
  const { workSince } = exercise.restrictions;
  const { total } = await db
    .selectFrom('submissions')
    .where(({ and }) => and({ userId: actor.id, exerciseId: exercise.id }))
    .where('receivedAt', '>=', workSince)
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const submissions = await ownSubmissions(db, actor.id)
    .where('exerciseId', '=', exercise.id)
    .where('receivedAt', '>=', workSince)
    .select(['id', 'receivedAt', 'status', 'withheld', 'automatic'])
    .orderBy('receivedAt', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return { submissions: submissions.map((one) => ({ ...one, ...flagsOf(one) })), total };
}
