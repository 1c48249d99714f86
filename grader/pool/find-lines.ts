// A loop that hits a limit, and a promise that nobody awaits, leave no stack. Their line comes from a
// second run, of instrumented code. No test can pass by it, and code that passes never has one.
import type { TestResult } from '../schemas/verdict.ts';
import type { Job, Watch } from '../worker/protocol.ts';
import { hitALimit } from './limits.ts';
import type { ResultCollector } from './result-collector.ts';
import type { SecondRun } from './second-run.ts';
import type { ExpectedTest } from './test-results.ts';

export type Rerun = (suites: Job['suites'], watch: Watch) => Promise<SecondRun>;

/** How long a loop must turn to be named, as a share of the CPU limit. */
const STUCK_MS = { share: 1 / 50, least: 20 };

const PROMISES = ['unexpected-promise', 'unhandled-rejection'];

/** Gives a line to the visible failures that have none, or only that of the function's header. */
export async function addLines(
  collector: ResultCollector,
  rerun: Rerun,
  cpuMs: number,
): Promise<void> {
  const { results } = collector;
  const visible = results.expected.filter(({ hidden }) => !hidden);
  const isLoop = ({ code, line }: Partial<TestResult>): boolean =>
    code === 'test-timeout' || (hitALimit({ code }) && !line);
  const isPromise = ({ code = '' }: Partial<TestResult>): boolean => PROMISES.includes(code);

  for (const [needsLine, watch] of [
    [isLoop, loopWatch(cpuMs)],
    [isPromise, { for: 'promises' }],
  ] as const) {
    const tests = visible.filter((test) => needsLine(results.of(test) ?? {}));
    const atLoad = collector.status === 'failed' && collector.diagnostics.find(needsLine);
    const loading = atLoad && collector.visibleFile;
    if (tests.length === 0 && !loading) continue;

    const run = await rerun(loading ? [{ path: loading, names: [] }] : suitesOf(tests), watch);
    if (loading) Object.assign(atLoad, run.of({ file: loading })?.place);
    for (const test of tests) Object.assign(results.of(test) ?? {}, run.of(test)?.place);
  }
}

export function loopWatch(cpuMs: number): Watch {
  return { for: 'loops', stuckMs: Math.max(cpuMs * STUCK_MS.share, STUCK_MS.least) };
}

export function suitesOf(tests: ExpectedTest[]): Job['suites'] {
  const byFile = Map.groupBy(tests, ({ file }) => file);
  return [...byFile].map(([path, own]) => ({ path, names: own.map(({ name }) => name) }));
}
