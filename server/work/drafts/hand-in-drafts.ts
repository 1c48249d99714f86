// When a learner's time ends, their saved draft becomes a submission. The transaction that stores
// the one deletes the other, so it happens once, however the server is stopped.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { slicesOf } from '../../../db/give-way.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { assignmentsOfLearners } from '../../classes/assignments/own-assignments.ts';
import { attemptsLeft, markOf } from '../../classes/assignments/scoring.ts';
import { planLateRelease } from '../../classes/exams/release-results.ts';
import { withholdersOf } from '../../classes/exams/withheld.ts';
import { fromColumns, seedFor } from '../answers.ts';
import type { SubmissionQueue } from '../submissions/submission-queue.ts';
import { type Due, findHolders, listDue } from './due-drafts.ts';

const DRAFTS_A_TRANSACTION = 50;
/** Staff can move the end at any moment, so no wait for it is longer than this. */
const LOOK_AGAIN_MS = 2000;

/** The job's subject is an assignment. It goes on for as long as that has drafts. */
export function handInDrafts(services: Store & { queue: SubmissionQueue }): JobStep {
  return async ({ subject }, signal) => {
    const assignmentId = Number(subject);
    const nextLookMs = services.now().getTime() + LOOK_AGAIN_MS;
    const holders = await findHolders(services, assignmentId);
    if (!holders) return 'done';
    const size = Math.ceil(DRAFTS_A_TRANSACTION / holders.exerciseCount);
    for (const memberIds of slicesOf(holders.outOfTime, size)) {
      const submitted = await inTransaction(services, async (store) => {
        signal.throwIfAborted();
        const outcomes = [];
        for (const due of await listDue(store, assignmentId, memberIds))
          outcomes.push(await handIn(store, due));
        return outcomes.filter((one) => one !== undefined);
      });
      for (const { id, userId } of submitted) void services.queue.grade(id, userId);
      await setImmediate(undefined, { signal });
    }
    const delayMs = nextLookMs - services.now().getTime();
    await addJob(services, 'exam-drafts', subject, { delayMs });
    return 'done';
  };
}

/** Gives the submission, unless the draft is dropped or has to wait. */
async function handIn(store: Store, due: Due): Promise<{ id: string; userId: string } | undefined> {
  const { db } = store;
  const { assignedExerciseId, exerciseId, versionId, userId, memberId, terms } = due;
  const attempts = await db
    .selectFrom('attempts')
    .leftJoin('submissions', 'submissions.id', 'submissionId')
    .select(['attempts.receivedAt', 'spent', 'practice', 'status', 'passedShare', 'code', 'files'])
    .where(({ and }) => and({ assignedExerciseId, memberId, practice: 0 }))
    .where(({ eb }) => eb.between('attempts.receivedAt', terms.opensAt, terms.deadline))
    .orderBy('attempts.receivedAt')
    .orderBy('attempts.id')
    .execute();
  const isSpent = attemptsLeft(terms, markOf(terms, 0, attempts)) === 0;
  // A verdict that is still awaited may give its attempt back.
  if (isSpent && attempts.some(({ status }) => status === null)) return undefined;

  const { savedAt, ...answer } = await db
    .deleteFrom('examDrafts')
    .where(({ and }) => and({ assignedExerciseId, userId }))
    .returning(['savedAt', 'code', 'files'])
    .executeTakeFirstOrThrow();
  const last = attempts.at(-1);
  // The page often saves a draft just after it has submitted the same code.
  const isNews =
    !last ||
    (savedAt > last.receivedAt &&
      !isDeepStrictEqual(
        fromColumns(answer).files,
        fromColumns({ ...last, code: last.code ?? '' }).files,
      ));
  // Saves stopped coming here if the sitting was undone, as by a new opening or no need to start.
  const isStale = !terms.startedAt || savedAt < terms.opensAt;
  if (isSpent || !isNews || isStale) return undefined;

  const id = randomUUID();
  // If staff have brought the end forward, a draft from after it is kept as work after the closing.
  const receivedAt = savedAt > terms.deadline ? savedAt : terms.deadline;
  const withheldBy = due.withheldBy ?? (await withholderThen(store, due, receivedAt));
  const seed = seedFor(userId, exerciseId);
  await db
    .insertInto('submissions')
    .values({
      id,
      userId,
      exerciseId,
      versionId,
      ...answer,
      seed,
      receivedAt,
      withheldBy,
      automatic: 1,
    })
    .execute();
  await db
    .insertInto('attempts')
    .values({ assignedExerciseId, memberId, submissionId: id, receivedAt })
    .execute();
  return { id, userId };
}

/** As things stood when the draft fell due, which is a moment before a late release. */
async function withholderThen(
  store: Store,
  { userId, exerciseId }: Due,
  receivedAt: string,
): Promise<number | undefined> {
  const wanted = { userIds: [userId], exerciseIds: [exerciseId] };
  const assignments = await assignmentsOfLearners(store.db, wanted, receivedAt);
  const [withholder] = withholdersOf(assignments, receivedAt);
  await planLateRelease(store, withholder);
  return withholder?.id;
}
