import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../../db/open-database.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import { layoutOf, MISTAKES_FOLDER, usedFiles } from '../../../grader/schemas/layout.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { OldTests } from '../../contract/index.ts';

export async function listOldTests(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<OldTests[]> {
  await findClassAs(db, actor, classId, 'owner');
  return pinsOnOldTests(db, { classId });
}

/** The assigned exercises that would be marked otherwise by their exercise's current version. */
export async function pinsOnOldTests(
  db: Database,
  key: { classId: number } | { exerciseId: number },
): Promise<(OldTests & { classId: number })[]> {
  const outdated = await db
    .selectFrom('assignedExercises as pin')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .innerJoin('classes', 'classes.id', 'classId')
    .innerJoin('exercises', 'exercises.id', 'exerciseId')
    .select(['classId', 'assignments.title as assignment'])
    .select(['pin.versionId as pinnedId', 'exercises.versionId as currentId'])
    .where(({ and }) => and({ ...key, archived: 0 }))
    .whereRef('pin.versionId', '!=', 'exercises.versionId')
    .$narrowType<{ pinnedId: number; currentId: number }>()
    .orderBy('pin.id')
    .execute();
  const found = [];
  for (const { pinnedId, currentId, ...pin } of outdated) {
    const [pinned, current] = [await readBundle(db, pinnedId), await readBundle(db, currentId)];
    if (isDeepStrictEqual(testsOf(pinned), testsOf(current))) continue;
    found.push({ ...pin, exercise: pinned.manifest.title, version: current.hash });
  }
  return found;
}

/** All that decides a mark. Titles, advice and the statement don't. */
function testsOf(bundle: Bundle): object {
  const { suites, typeSuites, support, readonly, bugs = [] } = layoutOf(bundle);
  const { tests, mistakes, typecheck, forbid, seed, limits, libraries } = bundle.manifest;
  const weights = [...Object.entries(tests), ...Object.entries(mistakes)]
    .map(([name, { weight = 1 }]) => [name, weight])
    .filter(([, weight]) => weight !== 1);
  return {
    files: [suites, typeSuites, support, readonly, usedFiles(bundle.uses)],
    bugs: Object.fromEntries(bugs.map((name) => [name, filesOfBug(bundle, name)])),
    rules: { typecheck, forbid, seed, limits, libraries },
    weights: Object.fromEntries(weights),
  };
}

function filesOfBug({ files }: Bundle, name: string): [string, string][] {
  const stem = MISTAKES_FOLDER + name;
  return Object.entries(files).filter(
    ([path]) => path === `${stem}.ts` || path.startsWith(`${stem}/`),
  );
}
