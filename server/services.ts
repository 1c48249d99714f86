import type { Logger } from 'pino';
import type { GroupCommit } from '../db/group-commit.ts';
import type { Database } from '../db/open-database.ts';
import type { Grader } from '../grader/grader.ts';
import type { GuessLimit } from './accounts/guess-limit.ts';
import type { Monitor } from './monitoring/monitor.ts';
import type { RegradeRunner } from './regrades/regrade-runner.ts';
import type { RunQueue } from './submissions/run-queue.ts';
import type { SubmissionQueue } from './submissions/submission-queue.ts';
import type { LiveModel } from './try-it/live-model.ts';

/** All that a command has, and all that most use cases need. */
export interface Store {
  db: Database;
  now: () => Date;
}

/** What a running server passes to its use cases. */
export interface Services extends Store {
  grader: Grader;
  queue: SubmissionQueue;
  regrades: RegradeRunner;
  log: Logger;
  runs: RunQueue;
  monitor: Monitor;
  commitTogether: GroupCommit;
  /** Shared by every route that checks a password. */
  guesses: GuessLimit;
  liveModel?: LiveModel;
}

/** Runs `work` with a store whose writes all happen, or none. */
export function inTransaction<T>(
  { db, now }: Store,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return db.transaction().execute((transaction) => work({ db: transaction, now }));
}

/** As `inTransaction`, but a busy server shares one commit among many. `work` may run twice. */
export function inSharedTransaction<T>(
  { commitTogether, now }: Pick<Services, 'commitTogether' | 'now'>,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return commitTogether((db) => work({ db, now }), { urgent: true });
}
