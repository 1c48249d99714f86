import type { Bundle, Files } from '../schemas/bundle.ts';
import { layoutOf } from '../schemas/layout.ts';
import { manifestSchema } from '../schemas/manifest.ts';
import { problemAt, type Locate, type Place, type Problem } from '../schemas/problem.ts';
import { MOST_EXPLAINED } from './explain-issues.ts';
import { normaliseFiles } from './files.ts';
import { suggest } from './suggest.ts';
import { parseYamlFile } from './yaml-file.ts';

/** The exercises of a course. `borrow` is only asked for one of `slugs`. */
export interface Siblings {
  slugs: string[];
  borrow(slug: string): ReturnType<typeof borrow>;
}

/** Follows `uses` entries to the end. A fault on the way is put on the entry that led to it. */
export function collectUses(
  slug: string,
  entries: string[],
  siblings: Siblings,
  locate: Locate,
): { uses: Bundle['uses']; problems: Problem[] } {
  const found = new Map<string, Bundle['uses'][string]>();

  function follow(used: string, trail: string[], place: Place): Problem | undefined {
    if (trail.includes(used)) {
      return problemAt(place, 'circular-use', { cycle: [...trail, used].join(' → ') });
    }
    if (found.has(used)) return undefined;
    if (!siblings.slugs.includes(used)) {
      return trail.length === 1
        ? missingExercise(used, siblings.slugs, place)
        : problemAt(place, 'broken-use', { slug: trail.at(-1) ?? used });
    }
    const borrowed = siblings.borrow(used);
    if (!borrowed) return problemAt(place, 'broken-use', { slug: used });
    for (const next of borrowed.uses) {
      const problem = follow(next, [...trail, used], place);
      if (problem) return problem;
    }
    found.set(used, borrowed);
    return undefined;
  }

  const problems: Problem[] = [];
  for (const [index, used] of entries.entries()) {
    const problem = follow(used, [slug], locate('uses', index));
    if (problem && problems.push(problem) === MOST_EXPLAINED) break;
  }
  return { uses: Object.fromEntries(found), problems };
}

/** What a bundle keeps of an exercise that it uses. Nothing if that one is broken. */
export function borrow(given: Files): Bundle['uses'][string] | undefined {
  const files = normaliseFiles(given);
  const manifest = parseYamlFile(
    'exercise.yaml',
    files['exercise.yaml'] ?? '',
    manifestSchema,
  ).value;
  if (!manifest) return undefined;
  // Of an exercise whose learner writes the tests, it is the right code that another can use.
  const { editable, reference, readonly } = layoutOf({
    manifest: { files: manifest.files },
    files,
  });
  if (editable.some((path) => files[path] === undefined)) return undefined;
  return {
    solution: reference.files[editable[0]] ?? '',
    ...(manifest.files && { files: { ...reference.files, ...readonly } }),
    uses: manifest.uses,
    libraries: manifest.libraries,
  };
}

export function missingExercise(slug: string, slugs: string[], place: Place): Problem {
  const suggestion = suggest(slug, slugs);
  return suggestion
    ? problemAt(place, 'misspelt-exercise', { slug, suggestion })
    : problemAt(place, 'missing-exercise', { slug });
}
