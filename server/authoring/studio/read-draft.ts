import { giveWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { buildExercise, parseManifest } from '../../../grader/exercises/exercise.ts';
import { InvalidFilesError } from '../../../grader/exercises/problem.ts';
import type { Siblings } from '../../../grader/exercises/uses.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import type { Actor } from '../../base/actor.ts';
import type { ExerciseParams, Files, Problem, StudioDraft } from '../../contract/index.ts';
import { type Editable, findEditable } from './find-editable.ts';
import { readSiblings } from './read-siblings.ts';

export async function readStudioDraft(
  db: Database,
  actor: Actor,
  params: ExerciseParams,
): Promise<StudioDraft> {
  const exercise = await findEditable(db, actor, params);
  const { bundle, problems } = await buildDraft(db, exercise);
  return {
    slug: exercise.slug,
    title: exercise.title,
    files: exercise.files,
    problems,
    version: bundle?.hash ?? null,
    currentVersion: await hashOf(db, exercise.versionId),
    folderVersion: await hashOf(db, exercise.folderVersionId),
    fromStudio: exercise.studioVersionId !== null,
    imports: bundle ? [...bundle.manifest.libraries, ...bundle.manifest.uses] : [],
  };
}

type Built = { bundle?: Bundle; problems: Problem[] };

/** The version that these files would make, or else what stands in its way. */
export async function buildDraft(
  db: Database,
  { courseId, slug, files }: Pick<Editable, 'courseId' | 'slug' | 'files'>,
): Promise<Built> {
  const uses = parseManifest(files).value?.uses ?? [];
  await giveWay();
  const built = buildAmong(await readSiblings(db, courseId, uses), slug, files);
  // A check goes through all the files again.
  await giveWay();
  return built;
}

export function buildAmong(siblings: Siblings, slug: string, files: Files): Built {
  try {
    return { bundle: buildExercise(slug, files, siblings), problems: [] };
  } catch (error) {
    if (error instanceof InvalidFilesError) return { problems: error.problems };
    throw error;
  }
}

async function hashOf(db: Database, id: number | null): Promise<string | null> {
  const version = db.selectFrom('versions').select('hash').where('id', '=', id);
  return (await version.executeTakeFirst())?.hash ?? null;
}
