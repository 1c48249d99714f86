import type { Logger } from 'pino';
import type { Grader } from '../../../grader/grader.ts';
import { FairQueue } from '../../../grader/pool/fair-queue.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import { Refusal } from '../../base/refusal.ts';
import { inSharedTransaction, type SharedStore } from '../../base/store.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import { requestFor } from '../answers.ts';
import type { GradingMonitor } from './grading-monitor.ts';
import { joinBatch } from './join-batch.ts';
import { logFault } from './log-fault.ts';
import {
  findUngraded,
  recordGrading,
  recordVisibleVerdict,
  type StoredSubmission,
} from './record-grading.ts';
import { createTally } from './tally.ts';

/** Only a script gets here. No other state of the queue ever refuses a submission. */
const MAX_UNGRADED_OF_AN_ACCOUNT = 1000;
const RETRY_MS = 5000;
const AFTER_FAULT_MS = 60_000;

/** The stored submissions with no grading are the queue. This takes them to the grader. */
export interface SubmissionQueue {
  /** Refuses an account that has flooded the queue. */
  admit(userId: string): void;
  /**
   * Gives a submission its first grading, if it has none, and resolves once its learner has a verdict
   * to read. Never rejects; safe to call again.
   */
  grade(id: string, userId: string): Promise<void>;
  /** Starts on what an earlier run of the server left ungraded. */
  resume(): Promise<void>;
  idle(): Promise<void>;
  /** From now on nothing is recorded, so that what a shutdown cuts short is graded afresh. */
  stop(): void;
}

export function createSubmissionQueue(
  services: SharedStore & { grader: Grader; log: Logger; monitor: GradingMonitor },
): SubmissionQueue {
  const { db, now, grader, log, monitor } = services;
  const inHand = new Map<string, Promise<void>>();
  const withheldInHand = new Map<string, Promise<void>>();
  const tally = createTally();
  // An account's later submissions wait here as ids: they take no memory, and none of the depth.
  const oneAtATime = new FairQueue(Infinity);
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function gradeForLearner(id: string): Promise<void> {
    const submission = stopped ? undefined : await findUngraded(db, id);
    if (!submission) return;
    const { userId, withheldBy, visibleVerdict } = submission;
    if (withheldBy === null) return gradeAndRecord(submission, { owner: userId });
    if (visibleVerdict === null) await gradeVisibleTests(submission);
    gradeWithheld(id, userId);
  }

  /** A run of its own, so that no status, output or duration can tell of a hidden test. */
  async function gradeVisibleTests(submission: StoredSubmission): Promise<void> {
    const request = requestFor(await readBundle(db, submission.versionId), submission);
    const verdict = await grader.grade({ ...request, scope: 'visible', owner: submission.userId });
    await joinBatch(grader);
    if (stopped) return;
    await inSharedTransaction(services, (store) =>
      recordVisibleVerdict(store.db, submission.id, verdict),
    );
  }

  /** Nobody waits for it, so it goes behind live work, and takes none of its learner's turns. */
  function gradeWithheld(id: string, userId: string): void {
    const owner = `withheld ${userId}`;
    void holdInHand(withheldInHand, id, owner, async () => {
      const submission = stopped ? undefined : await findUngraded(db, id);
      if (submission) await gradeAndRecord(submission, { owner, background: true });
    });
  }

  async function gradeAndRecord(
    submission: StoredSubmission,
    turn: { owner: string; background?: boolean },
  ): Promise<void> {
    const { id, versionId, receivedAt } = submission;
    const bundle = await readBundle(db, versionId);
    const verdict = await grader.grade({ ...requestFor(bundle, submission), ...turn });
    await joinBatch(grader);
    if (stopped) return;
    logFault(log, bundle, verdict);
    await inSharedTransaction(services, async (store) => {
      if (!(await findUngraded(store.db, id))) return;
      await recordGrading(store, submission, { versionId, verdict, manifest: bundle.manifest });
      if (verdict.status !== 'internal-error') return;
      await addJob(store, 'lost-attempt', id, { delayMs: AFTER_FAULT_MS });
    });
    const latencyMs = now().getTime() - Date.parse(receivedAt);
    monitor.graded('submission', verdict, latencyMs);
    log.info({ submission: id, status: verdict.status, latencyMs }, 'Submission graded');
  }

  function grade(id: string, owner: string): Promise<void> {
    return holdInHand(inHand, id, owner, () => gradeForLearner(id));
  }

  function holdInHand(
    hand: Map<string, Promise<void>>,
    id: string,
    owner: string,
    work: () => Promise<void>,
  ): Promise<void> {
    const grading =
      hand.get(id) ??
      tally
        .during(owner, oneAtATime.withTurn({ owner }, work))
        .catch((err: unknown) => retryLater(err, id))
        .finally(() => hand.delete(id));
    hand.set(id, grading);
    return grading;
  }

  /** A disk that is full now may have room later, and the learner may have left by then. */
  function retryLater(err: unknown, submission?: string): void {
    if (stopped) return;
    log.error({ submission, err }, 'A grading was not stored');
    retry ??= setTimeout(() => {
      retry = undefined;
      resume().catch(retryLater);
    }, RETRY_MS);
  }

  async function resume(): Promise<void> {
    const ungraded = await db
      .selectFrom('submissions')
      .select(['id', 'userId'])
      .where('gradingId', 'is', null)
      .orderBy('receivedAt')
      .execute();
    for (const { id, userId } of ungraded) void grade(id, userId);
  }

  return {
    admit(userId) {
      if (tally.of(userId) < MAX_UNGRADED_OF_AN_ACCOUNT) return;
      throw new Refusal('too-many-waiting').retryAfter(RETRY_MS / 1000);
    },
    grade,
    resume,
    async idle() {
      await Promise.all(inHand.values());
      await Promise.all(withheldInHand.values());
    },
    stop() {
      stopped = true;
      clearTimeout(retry);
    },
  };
}
