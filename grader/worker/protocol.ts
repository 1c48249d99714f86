// The pool writes one job a line to a worker's stdin. The worker answers on stdout, one line for each
// batch of events, always written out before untrusted code runs: if it dies, the pool knows where.
import type { Bundle, Files } from '../schemas/bundle.ts';
import type { Layout } from '../schemas/layout.ts';

export type { Line, ListedTest, Step, WorkerEvent } from './events.ts';

/**
 * To be woken for each test would add a tenth to a job's CPU. So the pool leaves the events in the
 * pipe until it next checks the limits, or until the worker writes to this other one.
 */
export const READ_NOW_FD = 3;

/** The part of a bundle that a worker needs. The reference solution is not in it. */
export interface VersionSource extends Pick<
  Layout,
  'editable' | 'mayAddFiles' | 'readonly' | 'support' | 'suites'
> {
  uses: Bundle['uses'];
  manifest: Pick<Bundle['manifest'], 'uses' | 'libraries' | 'limits'>;
}

/** Where the learner writes the tests, the version of the code that they are running on. */
export const TESTED_FILE = 'solution.tested.ts';

export function isWriteTests({ suites, editable }: VersionSource): boolean {
  return suites[0]?.path === editable[0];
}

export interface Job {
  versionKey: string;
  /** Sent once to each worker. */
  version?: VersionSource;
  /** A version that the worker can drop. */
  forget?: string;
  answer: Files;
  seed?: number;
  /** The tests to run, by file. Without names, the worker lists the file's tests and runs them all. */
  suites: { path: string; names?: string[] }[];
  watch?: Watch;
}

/** Makes the job a second run, which looks for the line behind a failure and can pass no test. */
export type Watch =
  /** A place is stuck, and its test is stopped, once its count takes `stuckMs` of CPU to double. */
  { for: 'loops'; stuckMs: number } | { for: 'promises' };
