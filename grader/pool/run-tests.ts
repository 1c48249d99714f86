import { hash } from 'node:crypto';
import type { Bundle, Files } from '../schemas/bundle.ts';
import { layoutOf, type Suite } from '../schemas/layout.ts';
import type { Manifest } from '../schemas/manifest.ts';
import { TESTED_FILE, type VersionSource } from '../worker/protocol.ts';
import { failEndlessTests } from './endless-loops.ts';
import { addLines, loopWatch, type Rerun, suitesOf } from './find-lines.ts';
import { Limits } from './limits.ts';
import { ResultCollector } from './result-collector.ts';
import type { Slot } from './pool.ts';
import { SecondRun } from './second-run.ts';
import type { ExpectedTest } from './test-results.ts';

export interface TestPlan {
  bundle: Bundle;
  answer: Files;
  scope: 'visible' | 'all';
  /** The tests that must report. Without it, the run lists them. */
  expected?: ExpectedTest[];
  /** Runs in the place of the exercise's own. */
  suite?: Suite;
  stopAtLimit?: boolean;
  seed?: number;
  /** The answer is a test file, to be run on this version of the code. */
  tested?: { file: string; source: string };
  /** In the place of the exercise's own. */
  limits?: Manifest['limits'];
}

/** A worker lost twice over one submission is more than bad luck, and the platform's fault. */
const ATTEMPTS = 2;

/** When a test runs out of time or memory, its worker is killed and a new one runs the remaining tests. */
export async function runTests(slot: Slot, plan: TestPlan): Promise<ResultCollector> {
  const { key, source } = versionOf(plan);
  const suites = source.suites.filter(({ hidden }) => !hidden || plan.scope === 'all');
  const { answer, seed, limits = plan.bundle.manifest.limits } = plan;
  const job = { versionKey: key, answer, seed };
  const rerun: Rerun = async (suites, watch) => {
    const run = new SecondRun(limits);
    await slot.worker()?.run({ ...job, suites, watch }, source, run);
    return run;
  };
  let stderr = '';
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const collector = new ResultCollector(new Limits(limits, plan.scope), suites, plan.expected);
    const { results } = collector;
    let loops: SecondRun | undefined;
    for (let worker; (worker = slot.worker());) {
      const ending = await worker.run({ ...job, suites: results.remaining() }, source, collector);
      stderr = worker.stderr;
      // A crash is the submission's only if it happens again.
      if (ending === 'lost' || (ending === 'crash' && attempt < ATTEMPTS)) break;
      if (ending !== 'done' && !collector.isInStep) break;
      const isOver = collector.end(ending);
      if (plan.stopAtLimit) return collector;
      // One of a learner's own tests that hits a limit settles the verdict.
      if (isOver || plan.tested) {
        await addLines(collector, rerun, limits.cpuMs);
        return collector;
      }
      loops ??= await rerun(suitesOf(results.expected), loopWatch(limits.cpuMs));
      failEndlessTests(results, loops);
    }
  }
  throw new Error(`No worker finished the job. ${stderr}`.trim());
}

function versionOf({ bundle, suite, tested }: TestPlan): { key: string; source: VersionSource } {
  const { editable, mayAddFiles, readonly, support, suites } = layoutOf(bundle);
  const { uses, libraries, limits } = bundle.manifest;
  const manifest = { uses, libraries, limits };
  const source = { editable, mayAddFiles, readonly, support, suites, uses: bundle.uses, manifest };
  if (tested) {
    // The model answer only says which libraries to load: it is the learner's file that runs.
    const own = { path: editable[0], hidden: false, source: bundle.files[editable[0]] ?? '' };
    return {
      key: `${bundle.hash} ${tested.file}`,
      source: { ...source, support: { ...support, [TESTED_FILE]: tested.source }, suites: [own] },
    };
  }
  if (!suite) return { key: bundle.hash, source };
  return {
    key: hash('sha256', JSON.stringify([bundle.hash, suite])),
    source: { ...source, suites: [suite] },
  };
}
