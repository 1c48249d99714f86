import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { withBugsAsTests } from '../schemas/bugs.ts';
import type { Bundle, Files } from '../schemas/bundle.ts';
import {
  MODEL_TESTS,
  SOLUTION_FILE,
  STARTER_FILE,
  STARTER_FOLDER,
  VISIBLE_TESTS,
} from '../schemas/layout.ts';
import { manifestSchema, type Manifest } from '../schemas/manifest.ts';
import { markdownByLanguage, normaliseFiles, sizeProblems } from './files.ts';
import { layoutProblems, missingFile } from './layout-problems.ts';
import { withoutSpareMedia } from './media.ts';
import { InvalidFilesError } from './problem.ts';
import { readableProblems } from './readable-problems.ts';
import { manifestWithoutSample, withoutSample } from './sample-text.ts';
import { collectUses, type Siblings } from './uses.ts';
import { parseYamlFile, type YamlFile } from './yaml-file.ts';

/** Those of a one-file exercise. A folder with any of them is meant as an exercise. */
export const REQUIRED_FILES = [
  'exercise.yaml',
  'statement.md',
  STARTER_FILE,
  SOLUTION_FILE,
  VISIBLE_TESTS,
];

/**
 * One exercise from its files in memory, with the other exercises of its course for its `uses`.
 * Throws `InvalidFilesError`, whose problems name paths inside the exercise's folder.
 */
export function buildExercise(
  slug: string,
  givenFiles: Files,
  siblings: Siblings = { slugs: [], borrow: () => undefined },
): Bundle {
  const files = withoutSpareMedia(normaliseFiles(givenFiles));
  const tooLarge = sizeProblems(files);
  if (tooLarge.length > 0) throw new InvalidFilesError(tooLarge);

  const paths = Object.keys(files);
  const { value: manifest, locate, problems: manifestProblems } = parseManifest(files);
  const problems = [
    ...(paths.includes('exercise.yaml') ? [] : [missingFile('exercise.yaml', paths)]),
    ...(Object.keys(statementsOf({ files })).length > 0
      ? []
      : [missingFile('statement.md', paths)]),
    // While the manifest is broken, a starter/ folder or a model answer is the sign of another kind.
    ...(manifest || !paths.some((path) => path.startsWith(STARTER_FOLDER) || path === MODEL_TESTS)
      ? layoutProblems(manifest ?? {}, files, locate)
      : []),
    ...(manifest ? readableProblems(manifest, files, locate) : []),
  ];
  if (!paths.includes('exercise.yaml')) throw new InvalidFilesError(problems);
  const { uses, problems: useProblems } = collectUses(slug, manifest?.uses ?? [], siblings, locate);
  problems.push(...manifestProblems, ...useProblems);
  if (!manifest || problems.length > 0) throw new InvalidFilesError(problems);

  const hash = createHash('sha256').update(JSON.stringify({ slug, files, uses })).digest('hex');
  return {
    format: 1,
    hash,
    slug,
    manifest: withBugsAsTests(manifestWithoutSample(manifest, files)),
    files,
    uses,
  };
}

/** Loading and checking an exercise ask for its manifest many times over. */
const manifests = new LRUCache<string, YamlFile<Manifest>>({
  max: 8,
  memoMethod: (text) => parseYamlFile('exercise.yaml', text, manifestSchema),
});

/** The result is shared: don't change it. */
export function parseManifest(files: Files): YamlFile<Manifest> {
  return manifests.memo(files['exercise.yaml'] ?? '');
}

/** The statement's Markdown by language; `statement.md` is `en`. A blank one yields to the others. */
export function statementsOf({ files }: Pick<Bundle, 'files'>): Record<string, string> {
  const statements = markdownByLanguage('statement', files);
  const written = Object.entries(statements).filter(([, text]) => text.trim());
  const all = written.length > 0 ? Object.fromEntries(written) : statements;
  // `check` refuses an exercise that has only the sample's.
  return withoutSample(all, files) ?? all;
}
