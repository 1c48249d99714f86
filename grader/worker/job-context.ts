import type { Sandbox } from '../isolate/sandbox.ts';
import type { Job } from './protocol.ts';
import type { Reporter } from './reporter.ts';
import type { Version } from './version.ts';

export interface JobContext {
  job: Job;
  version: Version;
  sandbox: Sandbox;
  reporter: Reporter;
  /** A second run has stopped the code, wherever it was. */
  wasStopped?: boolean;
}
