// An endless loop must not cost its full limit in every test. No run can prove that a loop has no end,
// so one counts as endless when it has used up the limit of one test, and no test gets anywhere in it.
import { explain } from '../schemas/messages.ts';
import { hitALimit } from './limits.ts';
import type { SecondRun } from './second-run.ts';
import type { TestResults } from './test-results.ts';

/** Fails the tests still to come that are stuck in such a loop. `run` has watched every test's loops. */
export function failEndlessTests(results: TestResults, run: SecondRun): void {
  const tests = results.expected.map((test) => ({
    test,
    result: results.of(test),
    ...run.of(test),
  }));
  for (const { result, place, endlessIn: loop } of tests) {
    if (!result || !hitALimit(result)) continue;
    Object.assign(result, place);
    if (loop === undefined) continue;
    const entered = tests.filter(({ turned }) => turned?.has(loop));
    const neverEnds = entered.every(
      (other) => other.endlessIn === loop && (!other.result || hitALimit(other.result)),
    );
    if (!neverEnds) continue;
    for (const { test } of entered)
      results.settle(test, { status: 'timeout', ...explain('endless-loop'), ...place });
  }
}
