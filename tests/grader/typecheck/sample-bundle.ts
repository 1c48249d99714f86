import type { Bundle } from '../../../grader/schemas/bundle.ts';
import { manifestSchema, type Library } from '../../../grader/schemas/manifest.ts';

/** An exercise called `sample`, which uses one called `earlier` if its solution is given. */
export function sampleBundle(libraries: Library[] = [], earlier?: string): Bundle {
  const uses: Bundle['uses'] = earlier
    ? { earlier: { solution: earlier, uses: [], libraries } }
    : {};
  const manifest = manifestSchema.parse({
    title: 'Sample',
    xp: 1,
    libraries,
    uses: Object.keys(uses),
  });
  return { format: 1, hash: 'sample', slug: 'sample', manifest, files: {}, uses };
}

/** Overflows the parser's stack. */
export const DEEPLY_NESTED = `export const deep = ${'['.repeat(50_000)}${']'.repeat(50_000)};`;
