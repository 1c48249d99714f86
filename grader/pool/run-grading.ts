import { createHash } from 'node:crypto';
import type { Bundle } from '../schemas/bundle.ts';
import { testFileId } from '../worker/imports.ts';
import type { VersionSource } from '../worker/protocol.ts';
import { Grading, type Roster } from './grading.ts';
import type { Lane } from './pool.ts';

export interface GradingPlan {
  bundle: Bundle;
  code: string;
  scope: 'visible' | 'all';
  /** The tests that must report. Without it, the run lists them. */
  roster?: Roster;
  driver?: string;
  stopAtLimit?: boolean;
}

/** A worker lost twice over one submission is more than bad luck, and the platform's fault. */
const ATTEMPTS = 2;

/** Grades in one lane. Each time a test costs the worker, a new one goes on from the next test. */
export async function runGrading(lane: Lane, plan: GradingPlan): Promise<Grading> {
  const { key, source } = versionOf(plan);
  let lastWords = '';
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const files = [false, true].filter(
      (hidden) => testFileId(hidden) in source.files && (!hidden || plan.scope === 'all'),
    );
    const grading = new Grading(plan.bundle.manifest.limits, files, plan.roster);
    for (let worker; (worker = lane.worker());) {
      const job = { versionKey: key, code: plan.code, files: grading.remaining() };
      const ending = await worker.run(job, source, grading);
      lastWords = worker.lastWords;
      // A crash is the submission's only if it happens again.
      if (ending === 'lost' || (ending === 'crash' && attempt < ATTEMPTS)) break;
      if (ending !== 'done' && !grading.isInStep) break;
      if (grading.end(ending) || plan.stopAtLimit) return grading;
    }
  }
  throw new Error(`No worker finished the job. ${lastWords}`.trim());
}

const sources = new WeakMap<Bundle, VersionSource>();

function versionOf({ bundle, driver }: GradingPlan): { key: string; source: VersionSource } {
  let source = sources.get(bundle);
  if (!source) {
    const isForTests = (path: string): boolean =>
      path.endsWith('.ts') && !/^(solution\.ts$|starter\.ts$|mistakes\/)/.test(path);
    const { uses, libraries, limits } = bundle.manifest;
    const files = Object.fromEntries(
      Object.entries(bundle.files).filter(([path]) => isForTests(path)),
    );
    sources.set(
      bundle,
      (source = { files, uses: bundle.uses, manifest: { uses, libraries, limits } }),
    );
  }
  if (driver === undefined) return { key: bundle.hash, source };

  const helpers = Object.entries(source.files).filter(([path]) => path !== testFileId(true));
  const files = { ...Object.fromEntries(helpers), [testFileId(false)]: driver };
  return {
    key: createHash('sha256')
      .update(bundle.hash + driver)
      .digest('hex'),
    source: { ...source, files },
  };
}
