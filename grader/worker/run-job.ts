import { Answer } from './answer.ts';
import { defineAnswer } from './define-modules.ts';
import { Fault } from './fault.ts';
import type { JobContext } from './job-context.ts';
import { memoryMb } from './reporter.ts';
import { TestFileRun } from './test-file-run.ts';
import { watchAnswer } from './watch/watch-answer.ts';

/** Runs the job's files in order. The visible results are out before the hidden file is in the realm. */
export function runJob(context: JobContext): void {
  const { job, version, sandbox, reporter } = context;
  try {
    if (!version.isCompiled) {
      reporter.begin({ kind: 'prepare' });
      version.compile();
    }
    reporter.begin({ kind: 'compile', atMemoryMb: memoryMb() });
    const answer = new Answer(job.watch ? watchAnswer(context, job.watch) : job.answer, version);
    defineAnswer(sandbox, version, answer);
    for (const { path, names } of job.suites) new TestFileRun(context, answer, path).run(names);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    reporter.add({ type: 'fault', status: error.status, diagnostics: error.diagnostics });
  }
}
