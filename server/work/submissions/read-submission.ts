import pTimeout from 'p-timeout';
import { xpEarnedBy } from '../../../db/awards.ts';
import { lookup } from '../../../db/precompiled.ts';
import type { Grader } from '../../../grader/grader.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { decodeVerdict } from '../../base/stored-json.ts';
import { restrictionsOn } from '../../classes/assignments/assignment-for.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { Submission } from '../../contract/index.ts';
import { fromColumns, requestFor } from '../answers.ts';
import { feedbackOn } from './feedback.ts';
import { flagsOf, ownSubmissions, showingOf } from './own-submissions.ts';
import type { SubmissionQueue } from './submission-queue.ts';

export const VERDICT_WAIT_MS = 5000;

const submissionsOf = lookup((db, { id, userId }: { id: string; userId: string }) =>
  ownSubmissions(db, userId).selectAll().where('id', '=', id),
);

/** One of the actor's own submissions. It stays theirs whatever becomes of its course. */
export async function readSubmission(
  { db, grader }: Store & { grader: Grader },
  actor: Actor,
  id: string,
): Promise<Submission> {
  const [found] = await submissionsOf(db, { id, userId: actor.id });
  if (!found) throw notFound('submission')();
  const restrictions = await restrictionsOn(db, actor, found.exerciseId);
  if (found.receivedAt < restrictions.workSince) throw new Refusal('switched-off');
  const { verdict, gradedVersionId, ...submission } = {
    ...found,
    ...fromColumns(found),
    ...flagsOf(found),
  };

  if (!verdict) {
    return { ...submission, verdict: null, xpAwarded: 0, firstPass: false };
  }
  const xp = found.withheld ? undefined : await xpEarnedBy(db, id);
  const bundle = await readBundle(db, gradedVersionId);
  const request = { ...requestFor(bundle, found), owner: actor.id };
  const feedback = await feedbackOn(
    grader,
    request,
    decodeVerdict(verdict),
    showingOf(found, restrictions),
  );
  return { ...submission, ...feedback, xpAwarded: xp ?? 0, firstPass: xp !== undefined };
}

/** Spares a busy server the polls of everyone in its queue. */
export async function awaitSubmission(
  services: Store & { grader: Grader; queue: SubmissionQueue },
  actor: Actor,
  id: string,
): Promise<Submission> {
  const submission = await readSubmission(services, actor, id);
  if (submission.verdict) return submission;
  await pTimeout(services.queue.grade(id, actor.id), {
    milliseconds: VERDICT_WAIT_MS,
    message: false,
  });
  return readSubmission(services, actor, id);
}
