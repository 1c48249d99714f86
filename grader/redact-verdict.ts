import { explain } from './schemas/messages.ts';
import type { Verdict } from './schemas/verdict.ts';

/** The verdict as a learner may see it. Every route and command that shows them one goes through here. */
export function redactVerdict(verdict: Verdict): Verdict {
  return {
    ...verdict,
    tests: verdict.tests.map(({ cpuMs, assertions, ...test }) =>
      test.hidden ? { name: test.name, hidden: true, status: test.status } : test,
    ),
    diagnostics:
      verdict.status === 'exercise-error'
        ? verdict.diagnostics.map(({ code, params }) =>
            // The name of a missing API is harmless; other details may quote the author's files.
            code === 'unsupported-api' ? explain(code, params) : explain('exercise-fault'),
          )
        : verdict.diagnostics,
  };
}
