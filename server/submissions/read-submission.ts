import { xpEarnedBy } from '../../db/awards.ts';
import type { Actor } from '../accounts/actor.ts';
import type { Submission } from '../contract/index.ts';
import { readBundle } from '../exercises/versions.ts';
import { notFound } from '../refusal.ts';
import type { Services } from '../services.ts';
import { feedbackOn } from './feedback.ts';

/** One of the actor's own submissions. It stays theirs whatever becomes of its course. */
export async function readSubmission(
  { db, grader }: Services,
  actor: Actor,
  id: string,
): Promise<Submission> {
  const { verdict, gradedVersionId, ...submission } = await db
    .selectFrom('submissions')
    .innerJoin('versions', 'versions.id', 'submissions.versionId')
    .leftJoin('gradings', 'gradings.id', 'submissions.gradingId')
    .select(['submissions.id', 'code', 'receivedAt', 'hash as version', 'verdict'])
    .select('gradings.versionId as gradedVersionId')
    .where('submissions.id', '=', id)
    .where('userId', '=', actor.id)
    .executeTakeFirstOrThrow(notFound('submission'));

  if (!verdict || !gradedVersionId) {
    return { ...submission, verdict: null, xpAwarded: 0, firstPass: false };
  }
  const xp = await xpEarnedBy(db, id);
  const bundle = await readBundle(db, gradedVersionId);
  const feedback = await feedbackOn(grader, bundle, JSON.parse(verdict));
  return { ...submission, ...feedback, xpAwarded: xp ?? 0, firstPass: xp !== undefined };
}
