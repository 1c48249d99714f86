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

type Listed = Pick<Editable, 'id' | 'slug' | 'versionId'>;

/** The exercises of a course that are published or have a draft. */
export function listedExercises(db: Database, courseId: number): Promise<Listed[]> {
  return db
    .selectFrom('exercises')
    .leftJoin('studioDrafts', 'exerciseId', 'id')
    .select(['id', 'slug', 'versionId'])
    .where('courseId', '=', courseId)
    .where((eb) => eb('versionId', 'is not', null).or('exerciseId', 'is not', null))
    .execute();
}

/** As learners have them, or else as drafted. */
export async function filesOfListed(db: Database, { id, versionId }: Listed): Promise<Files> {
  if (versionId) return (await readBundle(db, versionId)).files;
  const [draft] = await readDraftFiles(db, { id });
  return draft ? decodeFiles(draft.files) : {};
}

const readDraftFiles = precompiled((db, { id }: { id: number }) =>
  db.selectFrom('studioDrafts').select('files').where('exerciseId', '=', id),
);
