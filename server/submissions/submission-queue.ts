import { readBundle } from '../exercises/versions.ts';
import { inTransaction, type Services } from '../services.ts';
import { logFault } from './log-fault.ts';
import { findUngraded, recordGrading } from './record-grading.ts';

/** The stored submissions with no grading are the queue. This takes them to the grader. */
export interface SubmissionQueue {
  /** Gives a submission its first grading, if it has none. Never rejects; safe to call again. */
  grade(id: string): Promise<void>;
  /** Starts on what an earlier run of the server left ungraded. */
  resume(): Promise<void>;
  idle(): Promise<void>;
  /** From now on nothing is recorded, so that what a shutdown cuts short is graded afresh. */
  stop(): void;
}

export function createSubmissionQueue(
  services: Pick<Services, 'db' | 'now' | 'grader' | 'log'>,
): SubmissionQueue {
  const { db, grader, log } = services;
  const inHand = new Map<string, Promise<void>>();
  let stopped = false;

  async function gradeAndRecord(id: string): Promise<void> {
    const submission = await findUngraded(db, id);
    if (!submission) return;
    const { code, userId, versionId } = submission;
    const bundle = await readBundle(db, versionId);
    const verdict = await grader.grade({ bundle, code, owner: userId });
    if (stopped) return;
    logFault(log, bundle, verdict);
    await inTransaction(services, async (store) => {
      if (!(await findUngraded(store.db, id))) return;
      await recordGrading(store, submission, { versionId, verdict, xp: bundle.manifest.xp });
    });
  }

  function grade(id: string): Promise<void> {
    const grading =
      inHand.get(id) ??
      gradeAndRecord(id)
        .catch((err: unknown) => log.error({ submission: id, err }, 'A grading was not stored'))
        .finally(() => inHand.delete(id));
    inHand.set(id, grading);
    return grading;
  }

  return {
    grade,
    async resume() {
      const ungraded = db.selectFrom('submissions').select('id').where('gradingId', 'is', null);
      for (const { id } of await ungraded.orderBy('receivedAt').execute()) void grade(id);
    },
    async idle() {
      await Promise.all(inHand.values());
    },
    stop() {
      stopped = true;
    },
  };
}
