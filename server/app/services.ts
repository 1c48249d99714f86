import type { Logger } from 'pino';
import type { Grader } from '../../grader/grader.ts';
import type { SharedStore } from '../base/store.ts';
import type { GuessLimit } from '../identity/accounts/guess-limit.ts';
import type { HashingQueue } from '../identity/accounts/hashing-queue.ts';
import type { Logins } from '../identity/terminal-logins.ts';
import type { Lms } from '../lms/lms.ts';
import type { Mailer } from '../identity/mail/mailer.ts';
import type { RunQueue } from '../work/submissions/run-queue.ts';
import type { SubmissionQueue } from '../work/submissions/submission-queue.ts';
import type { LiveModel } from '../work/try-it/live-model.ts';
import type { VisitorLimit } from '../work/visitors/visitor-limit.ts';
import type { Monitor } from './monitoring/monitor.ts';

/** All that a running server has. Handlers pass it on, and each use case names its own part. */
export interface Services extends SharedStore {
  grader: Grader;
  queue: SubmissionQueue;
  log: Logger;
  runs: RunQueue;
  monitor: Monitor;
  /** Shared by every route that checks a password. */
  guesses: GuessLimit;
  hashing: HashingQueue;
  logins: Logins;
  lms: Lms;
  visitors: VisitorLimit;
  mailer?: Mailer;
  liveModel?: LiveModel;
  storageMb?: number;
}
