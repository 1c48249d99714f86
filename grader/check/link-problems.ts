import { parseManifest } from '../exercises/exercise.ts';
import { MOST_EXPLAINED } from '../exercises/explain-issues.ts';
import { suggest } from '../exercises/suggest.ts';
import type { Bundle } from '../schemas/bundle.ts';
import { canBeAttached, FILE_LIMITS } from '../schemas/content-files.ts';
import { type FileLink, fileLinksIn, isStatement } from '../schemas/links.ts';
import { problemAt, type Problem } from '../schemas/problem.ts';

/** Links that would lead a learner nowhere. Only a picture or a data file that is missing is an error. */
export function linkProblems({ files, manifest }: Bundle): {
  errors: Problem[];
  warnings: Problem[];
} {
  const links = Object.entries(files).flatMap(([file, text]) =>
    isStatement(file) ? linksIn(text).map((link) => ({ ...link, file })) : [],
  );
  const limits = { fileKb: FILE_LIMITS.fileKb, limitKb: FILE_LIMITS.exerciseKb };
  const errors = links
    .filter(({ path }) => canBeAttached(path) && !Object.hasOwn(files, path))
    .slice(0, MOST_EXPLAINED)
    .map(({ file, line, path }) => {
      const found = suggest(path, Object.keys(files));
      return found
        ? problemAt({ file, line }, 'misspelt-link', { path, found })
        : problemAt({ file, line }, 'missing-link', { path, ...limits });
    });

  const { locate } = parseManifest(files);
  const inHints = manifest.hints.flatMap((hint, index) =>
    linksIn(typeof hint === 'string' ? hint : Object.values(hint).join('\n'))
      .slice(0, 1)
      .map(({ path }) => problemAt(locate('hints', index), 'dead-link', { path })),
  );
  const toOthers = links
    .filter(({ path }) => !canBeAttached(path))
    .slice(0, MOST_EXPLAINED)
    .map(({ file, line, path }) => problemAt({ file, line }, 'dead-link', { path }));
  return { errors, warnings: [...toOthers, ...inHints] };
}

function linksIn(markdown: string): FileLink[] {
  return fileLinksIn(markdown).filter(({ mayBeCode }) => !mayBeCode);
}
