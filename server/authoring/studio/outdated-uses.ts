// A published exercise keeps a copy of the solutions that it uses, so it goes on working when they
// change. Its next version, and the course's zip, have the new ones, and may not pass with them.
import { isDeepStrictEqual } from 'node:util';
import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { checkExercise } from '../../../grader/check/check-exercise.ts';
import type { Grader } from '../../../grader/grader.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { Titled } from '../../contract/index.ts';
import { buildAmong } from './read-draft.ts';
import { readSiblings } from './read-siblings.ts';

export interface OutdatedExercise extends Titled {
  /** With the solutions as they now are. Nothing if it no longer loads. */
  rebuild(): Bundle | undefined;
}

/** The published exercises that use an older solution, or would do so once `next` is published. */
export async function findOutdatedExercises(
  db: Database,
  courseId: number,
  next?: Bundle,
): Promise<OutdatedExercise[]> {
  const versions = await db
    .selectFrom('exercises')
    .innerJoin('versions', 'versions.id', 'exercises.versionId')
    .select('versions.id')
    .where('courseId', '=', courseId)
    .where(({ fn, val }) => fn('json_array_length', ['manifest', val('$.uses')]), '>', 0)
    .execute();
  const bundles: Bundle[] = [];
  for (const { id } of versions) bundles.push(await readBundle(db, id));
  const used = bundles.flatMap(({ uses }) => Object.keys(uses));
  const siblings = await readSiblings(db, courseId, used, next);
  const isCurrent = ([slug, copy]: [string, unknown]): boolean =>
    isDeepStrictEqual(copy, siblings.borrow(slug));

  const outdated = await mapGivingWay(bundles, ({ slug, files, uses, manifest }) => {
    if (next && !Object.hasOwn(uses, next.slug)) return [];
    if (Object.entries(uses).every(isCurrent)) return [];
    return { slug, title: manifest.title, rebuild: () => buildAmong(siblings, slug, files).bundle };
  });
  return outdated.flat();
}

/** Those that fail their check with the newer solutions. */
export async function failingOf(
  grader: Grader,
  outdated: OutdatedExercise[],
  signal: AbortSignal,
): Promise<Titled[]> {
  const failing = [];
  for (const { rebuild, ...exercise } of outdated) {
    if (signal.aborted) break;
    const rebuilt = rebuild();
    if (!rebuilt || !(await checkExercise(grader, rebuilt)).ok) failing.push(exercise);
  }
  return failing;
}
