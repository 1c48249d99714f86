import type { Grader, GradeRequest } from '../../../grader/grader.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Verdict } from '../../contract/index.ts';
import type { GradingMonitor } from './grading-monitor.ts';
import { joinBatch } from './join-batch.ts';
import { createTally } from './tally.ts';
import { whileWorkersLast } from './while-workers-last.ts';

export const DEFAULT_QUEUE_DEPTH = 500;
/** A page sends one at a time. */
const MAX_RUNS_OF_AN_ACCOUNT = 20;
const RETRY_SECONDS = { least: 2, most: 30 };

/** The way to the grader for work that is not stored, and so can be refused and sent again. */
export interface RunQueue {
  queueDepth: number;
  /** A full queue still takes the next step of work that `isUnderWay`. */
  grade(
    request: GradeRequest & { owner: string },
    options?: { isUnderWay: boolean },
  ): Promise<Verdict>;
}

export function createRunQueue(
  { grader, monitor }: { grader: Grader; monitor: GradingMonitor },
  queueDepth = DEFAULT_QUEUE_DEPTH,
): RunQueue {
  const inHand = createTally();
  let lastLatencyMs = 0;

  /** How long the last run took is the best guess at how long the queue takes to turn over. */
  function refusal(code: 'queue-full' | 'no-workers' | 'too-many-waiting'): Refusal {
    const { least, most } = RETRY_SECONDS;
    const seconds = Math.min(Math.max(Math.ceil(lastLatencyMs / 1000), least), most);
    return new Refusal(code).retryAfter(seconds);
  }

  async function grade(
    request: GradeRequest & { owner: string },
    { isUnderWay = false } = {},
  ): Promise<Verdict> {
    const { workers, waiting } = grader.status();
    if (inHand.of(request.owner) >= MAX_RUNS_OF_AN_ACCOUNT) throw refusal('too-many-waiting');
    if (workers === 0) throw refusal('no-workers');
    // What waits behind the learners must not take their places either.
    const places = request.background ? queueDepth / 2 : queueDepth;
    if (waiting >= places && !isUnderWay) throw refusal('queue-full');

    const startedAt = performance.now();
    const job = inHand.during(request.owner, grader.grade(request));
    const verdict = await whileWorkersLast(grader, job);
    if (!verdict) throw refusal('no-workers');
    await joinBatch(grader);
    lastLatencyMs = performance.now() - startedAt;
    monitor.graded('run', verdict, lastLatencyMs);
    return verdict;
  }

  return { queueDepth, grade };
}
