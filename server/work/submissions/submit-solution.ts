import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import pTimeout from 'p-timeout';
import { v7 as timeOrderedId } from 'uuid';
import { lookup, precompiled } from '../../../db/precompiled.ts';
import type { Grader } from '../../../grader/grader.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inSharedTransaction, type SharedStore, type Store } from '../../base/store.ts';
import { recordAttempt } from '../../classes/assignments/record-attempt.ts';
import { planLateRelease } from '../../classes/exams/release-results.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { ExerciseParams, SentCode, Submission } from '../../contract/index.ts';
import { seedFor, type SubmittedColumns, toSubmittedColumns } from '../answers.ts';
import { chooseVersion } from '../exercises/choose-version.ts';
import { findExercise } from '../exercises/find-exercise.ts';
import { requireRoomToSubmit } from '../require-room.ts';
import { readSubmission, VERDICT_WAIT_MS } from './read-submission.ts';
import type { StoredSubmission } from './record-grading.ts';
import type { SubmissionQueue } from './submission-queue.ts';

type KeyedCode = SentCode & { idempotencyKey?: string };

/** Stores the submission, then waits a few seconds for its verdict. Grading goes on after that. */
export async function submitSolution(
  services: SharedStore & {
    grader: Grader;
    queue: SubmissionQueue;
    log: Logger;
    storageMb?: number;
  },
  actor: Actor,
  params: ExerciseParams,
  sent: KeyedCode,
): Promise<Submission> {
  services.queue.admit(actor.id);
  const id = await inSharedTransaction(services, (store) =>
    receive({ ...store, storageMb: services.storageMb }, actor, params, sent),
  );
  services.log.info({ submission: id }, 'Submission stored');
  await pTimeout(services.queue.grade(id, actor.id), {
    milliseconds: VERDICT_WAIT_MS,
    message: false,
  });
  return readSubmission(services, actor, id);
}

/** Returns the submission's id. A retry gets the id that its first try was given. */
async function receive(
  store: Store & { storageMb?: number },
  actor: Actor,
  params: ExerciseParams,
  { version, assignment, idempotencyKey, ...sent }: KeyedCode,
): Promise<string> {
  const receivedAt = actor.askedAt;
  const exercise = await findExercise(store.db, actor, params, assignment);
  const contentFor = async (
    versionId: number,
  ): Promise<SubmittedColumns & { exerciseId: number; versionId: number }> => ({
    exerciseId: exercise.id,
    versionId,
    ...toSubmittedColumns(await readBundle(store.db, versionId), sent),
  });

  if (idempotencyKey) {
    const [first] = await sentWith(store.db, { userId: actor.id, idempotencyKey });
    const again = first && { id: first.id, ...(await contentFor(first.versionId)) };
    if (first && isDeepStrictEqual({ ...first }, again)) return first.id;
    if (first) throw new Refusal('idempotency-key-reused');
  }

  await requireRoomToSubmit(store, actor, exercise);
  // Ids in order go on one page of each index, so that a commit has fewer pages to write.
  const id = timeOrderedId();
  const seed = seedFor(actor.id, exercise.id);
  const content = await contentFor(await chooseVersion(store, exercise, version));
  const withheldBy = exercise.restrictions.withheldBy?.id ?? null;
  const sender = { userId: actor.id, seed, idempotencyKey: idempotencyKey ?? null };
  await addSubmission(store.db, { id, ...sender, ...content, receivedAt, withheldBy });
  await recordAttempt(store.db, exercise.assignment, { id, receivedAt, assignment });
  await planLateRelease(store, exercise.restrictions.withheldBy);
  return id;
}

const sentWith = lookup((db, key: { userId: string; idempotencyKey: string }) =>
  db
    .selectFrom('submissions')
    .select(['id', 'exerciseId', 'versionId', 'code', 'files', 'excess'])
    .where(({ and }) => and({ ...key })),
);

type Received = Omit<StoredSubmission, 'gradingId' | 'automatic' | 'released' | 'visibleVerdict'>;

const addSubmission = precompiled((db, row: Received) =>
  db.insertInto('submissions').values({ ...row }),
);
