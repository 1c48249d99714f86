import type { Selectable } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound } from '../../base/refusal.ts';
import { decodeFiles, decodeText } from '../../base/stored-json.ts';
import { findCourseAs, type VisibleCourse } from '../../content/courses/access.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { ExerciseParams, Files, Text } from '../../contract/index.ts';

export interface Editable extends Selectable<Tables['exercises']> {
  course: VisibleCourse;
  /** The draft's, or else the current version's. */
  files: Files;
  title: Text;
  /** The current version's. */
  servedFiles?: Files;
}

/** An exercise that is published or has a draft, in a course that the actor may change. */
export async function findEditable(
  db: Database,
  actor: Actor,
  params: ExerciseParams,
): Promise<Editable> {
  return findEditableIn(db, await findCourseAs(db, actor, params.course, 'editor'), params.slug);
}

/** The caller has checked that the actor may change the course. */
export async function findEditableIn(
  db: Database,
  course: VisibleCourse,
  slug: string,
): Promise<Editable> {
  const { files, title, ...exercise } = await db
    .selectFrom('exercises')
    .leftJoin('studioDrafts', 'exerciseId', 'id')
    .selectAll('exercises')
    .select(['files', 'title'])
    .where(({ and }) => and({ courseId: course.id, slug }))
    .where((eb) => eb('versionId', 'is not', null).or('exerciseId', 'is not', null))
    .executeTakeFirstOrThrow(notFound('exercise'));
  const served = exercise.versionId ? await readBundle(db, exercise.versionId) : undefined;
  return {
    ...exercise,
    course,
    files: files ? decodeFiles(files) : (served?.files ?? {}),
    title: title ? decodeText(title) : (served?.manifest.title ?? slug),
    servedFiles: served?.files,
  };
}

/** The ids of a course's exercises that are published or have a draft, by slug. */
export async function exerciseIdsIn(db: Database, courseId: number): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('exercises')
    .leftJoin('studioDrafts', 'exerciseId', 'id')
    .select(['id', 'slug'])
    .where('courseId', '=', courseId)
    .where((eb) => eb('versionId', 'is not', null).or('exerciseId', 'is not', null))
    .execute();
  return new Map(rows.map(({ slug, id }) => [slug, id]));
}

/** As learners have them now, or else as drafted. Nothing if the exercise has been deleted. */
export async function servedOrDraftFiles(db: Database, id: number): Promise<Files | undefined> {
  const [{ versionId, files } = {}] = await readSources(db, { id });
  if (versionId) return (await readBundle(db, versionId)).files;
  return files ? decodeFiles(files) : undefined;
}

/** In one statement, since publishing moves the files from the draft to a version. */
const readSources = precompiled((db, { id }: { id: number }) =>
  db
    .selectFrom('exercises')
    .leftJoin('studioDrafts', (join) =>
      join.onRef('exerciseId', '=', 'id').on('versionId', 'is', null),
    )
    .select(['versionId', 'files'])
    .where('id', '=', id),
);
