import { waitFor } from '../event-loop.ts';
import { describeFailure } from '../failure.ts';
import { takeMissingExport } from '../missing-exports.ts';
import { MAX_TRACE_CHARS, type Outcome } from '../protocol.ts';
import { seedRandom } from '../realm/random.ts';
import { virtualClock } from '../realm/time.ts';
import { sleep } from '../realm/timers.ts';
import { collected } from './collect.ts';
import { fileCleanUps } from './fixtures.ts';
import { enterSuites, hasSuiteHooks, leaveSuites } from './run-suites.ts';
import type { RunningTest } from './running.ts';
import type { Retry, Test } from './tree.ts';
import { tryTest } from './try-test.ts';
import { takeRefusal } from './unsupported.ts';

/** Runs one test, entering and leaving its suites as Vitest would around it. */
export async function runTest(index: number): Promise<Outcome> {
  const test = collected.tests[index] as Test;
  const errors: unknown[] = [];
  const meta: RunningTest['meta'] = { ...test.options.meta };
  let last: RunningTest | undefined;
  seedRandom(index);
  takeRefusal();

  if (hasSuiteHooks(test)) await enterSuites(test, errors);
  const runs = errors.length > 0 ? 0 : 1 + (test.options.repeats ?? 0);
  for (let run = 0; run < runs; run++) {
    last = await (test.options.retry ? tryUntilPassed : tryTest)(test, meta);
    if (last.isSkipped) break;
    errors.push(...last.result.errors);
  }
  if (hasSuiteHooks(test) || fileCleanUps.length > 0) {
    const next = collected.tests.find(
      (other, position) => position > index && other.mode !== 'skip',
    );
    await leaveSuites(test, next, errors);
  }
  // A timer that was due at once belongs to this test, and so does whatever it throws.
  if ((virtualClock.nextDueAt() ?? Infinity) <= virtualClock.now + 1)
    await waitFor(() => sleep(1), 0);

  const refusal = takeRefusal();
  if (refusal) errors.unshift(refusal);
  if (last?.isSkipped && errors.length === 0)
    return { skipped: true, missingExport: takeMissingExport() };
  const trace = JSON.stringify(meta.trace) as string | undefined;
  return {
    failure: errors.length > 0 ? describeFailure(errors[0]) : undefined,
    assertions: last ? last.tallies[0].count + (last.tallies[1]?.count ?? 0) : 0,
    trace: trace && trace.length <= MAX_TRACE_CHARS ? trace : undefined,
    missingExport: takeMissingExport(),
  };
}

async function tryUntilPassed(test: Test, meta: RunningTest['meta']): Promise<RunningTest> {
  const { retry = 0 } = test.options;
  const {
    count = 0,
    delay = 0,
    condition,
  }: Retry = typeof retry === 'number' ? { count: retry } : retry;
  for (let left = count; ; left--) {
    const task = await tryTest(test, meta);
    const { errors } = task.result;
    if (left <= 0 || errors.length === 0 || task.isSkipped || !meets(errors.at(-1), condition))
      return task;
    if (delay > 0) await waitFor(() => sleep(delay), 0);
  }
}

function meets(error: unknown, condition: Retry['condition']): boolean {
  if (condition instanceof RegExp) return condition.test(describeFailure(error).message);
  return condition?.(error) ?? true;
}
