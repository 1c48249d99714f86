import type { Sandbox } from '../isolate/sandbox.ts';
import { defineSolution } from './define-modules.ts';
import { Fault } from './fault.ts';
import type { Job } from './protocol.ts';
import type { Reporter } from './reporter.ts';
import { TestFileRun } from './test-file-run.ts';
import { Transpiled } from './transpile.ts';
import type { Version } from './version.ts';

export interface JobContext {
  job: Job;
  version: Version;
  sandbox: Sandbox;
  reporter: Reporter;
}

/** Runs the job's files in order. The visible results are out before the hidden file is in the realm. */
export function runJob(context: JobContext): void {
  const { job, version, sandbox, reporter } = context;
  try {
    if (!version.isCompiled) {
      reporter.begin({ kind: 'prepare' });
      version.compile();
    }
    reporter.begin({ kind: 'compile', atMemoryMb: process.memoryUsage.rss() / 2 ** 20 });
    const learner = new Transpiled(job.code);
    defineSolution(sandbox, version, learner);
    for (const { hidden, names } of job.files) new TestFileRun(context, learner, hidden).run(names);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    reporter.add({ type: 'fault', status: error.status, diagnostics: error.diagnostics });
  }
}
