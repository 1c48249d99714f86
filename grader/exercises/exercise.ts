import { createHash } from 'node:crypto';
import type { Bundle, Files } from '../schemas/bundle.ts';
import { manifestSchema, type Manifest } from '../schemas/manifest.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';
import { markdownByLanguage, normaliseFiles, sizeProblems } from './files.ts';
import { InvalidFilesError } from './problem.ts';
import { suggest } from './suggest.ts';
import { collectUses, type Siblings } from './uses.ts';
import { parseYamlFile, type YamlFile } from './yaml-file.ts';

export const REQUIRED_FILES = [
  'exercise.yaml',
  'statement.md',
  'starter.ts',
  'solution.ts',
  'visible.test.ts',
];

/**
 * One exercise from its files in memory, with the other exercises of its course for its `uses`.
 * Throws `InvalidFilesError`, whose problems name paths inside the exercise's folder.
 */
export function buildExercise(
  slug: string,
  givenFiles: Files,
  siblings: Siblings = { slugs: [], filesOf: () => ({}) },
): Bundle {
  const files = normaliseFiles(givenFiles);
  const tooLarge = sizeProblems(files);
  if (tooLarge.length > 0) throw new InvalidFilesError(tooLarge);

  const problems = missingFiles(files);
  if (files['exercise.yaml'] === undefined) throw new InvalidFilesError(problems);
  const { value: manifest, locate, problems: manifestProblems } = parseManifest(files);
  const { uses, problems: useProblems } = collectUses(slug, manifest?.uses ?? [], siblings, locate);
  problems.push(...manifestProblems, ...useProblems);
  if (!manifest || problems.length > 0) throw new InvalidFilesError(problems);

  const hash = createHash('sha256').update(JSON.stringify({ slug, files, uses })).digest('hex');
  return { format: 1, hash, slug, manifest, files, uses };
}

export function parseManifest(files: Files): YamlFile<Manifest> {
  return parseYamlFile('exercise.yaml', files['exercise.yaml'] ?? '', manifestSchema);
}

/** The statement's Markdown by language; `statement.md` is `en`. A blank one yields to the others. */
export function statementsOf({ files }: Pick<Bundle, 'files'>): Record<string, string> {
  const statements = markdownByLanguage('statement', files);
  const written = Object.entries(statements).filter(([, text]) => text.trim());
  return written.length > 0 ? Object.fromEntries(written) : statements;
}

function missingFiles(files: Files): Problem[] {
  const hasStatement = Object.keys(statementsOf({ files })).length > 0;
  return REQUIRED_FILES.filter((name) =>
    name === 'statement.md' ? !hasStatement : files[name] === undefined,
  ).map((name) => {
    const found = suggest(name, Object.keys(files));
    return found
      ? problemAt(name, 'misnamed-file', { found, name })
      : problemAt(name, 'missing-file');
  });
}
