import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Helper, type HelperLimits } from '../helper/helper.ts';
import type { Ticket } from '../pool/fair-queue.ts';
import { isModulePath } from '../schemas/answer.ts';
import type { Bundle, Files } from '../schemas/bundle.ts';
import { layoutOf, usedFiles } from '../schemas/layout.ts';
import type { CheckJob, Job, TypeReport } from './jobs.ts';
import { exerciseUri } from './settings.ts';
import { typingsOf } from './typings.ts';

/** TypeScript, kept at arm's length. `undefined` means that the code was past its limits. */
export interface Compiler {
  declareUses(bundle: Bundle): Promise<Files | undefined>;
  check(job: CheckJob, ticket?: Ticket): Promise<TypeReport | undefined>;
  waiting(): number;
  close(): Promise<void>;
}

/** `cpuMs` leaves out the time to load TypeScript and the libraries. */
const LIMITS: HelperLimits = { processes: 2, cpuMs: 10_000, memoryMb: 768, idleMs: 300_000 };
/** V8's last tier takes a quarter of a young checker's CPU, and gains an old one little. */
const NODE_FLAGS = ['--max-opt=2'];
const MAX_CACHED_DECLARATIONS = 500;

export function createCompiler(limits?: Partial<HelperLimits>): Compiler {
  const helper = new Helper<Job>('typecheck-worker.js', { ...LIMITS, ...limits }, NODE_FLAGS);
  const declared = new LRUCache<string, { files?: Files }, Job>({
    max: MAX_CACHED_DECLARATIONS,
    fetchMethod: async (_key, _stale, { context }) => ({ files: await helper.run(context) }),
    ignoreFetchAbort: true,
  });
  return {
    async declareUses(bundle) {
      const sources = Object.entries({ ...usedFiles(bundle.uses), ...testedModules(bundle) }).map(
        ([path, text]) => [exerciseUri(bundle.slug, path), text] as const,
      );
      if (sources.length === 0) return {};
      const typings = typingsOf(bundle);
      const key = createHash('sha256')
        .update(JSON.stringify([typings, sources]))
        .digest('hex');
      const context: Job = { kind: 'declare', typings, files: Object.fromEntries(sources) };
      return (await declared.forceFetch(key, { context })).files;
    },
    check: (job, ticket) => helper.run(job, ticket),
    waiting: () => helper.waiting,
    close: () => helper.close(),
  };
}

/** A learner who writes the tests has the types of the code that they test, as of a used solution. */
function testedModules(bundle: Bundle): Files {
  const { bugs, support } = layoutOf(bundle);
  return Object.fromEntries(
    Object.entries(bugs ? support : {}).filter(([path]) => isModulePath(path)),
  );
}
