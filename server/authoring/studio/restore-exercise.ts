import type { Database } from '../../../db/open-database.ts';
import { parseManifest } from '../../../grader/exercises/exercise.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { notFound } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { decodeFiles } from '../../base/stored-json.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import { chaptersOf } from '../../content/courses/chapters.ts';
import type { ExerciseParams, Files, Titled } from '../../contract/index.ts';
import { addDraft } from './create-exercise.ts';
import { draftColumns } from './save-draft.ts';

interface Deleted {
  slug: string;
  chapterId: number | null;
  position: number;
  copyId: number;
}

/** It goes back to its chapter or, if that is gone too, to the first. */
export function restoreExercise(
  store: Store,
  actor: Actor,
  params: ExerciseParams,
): Promise<Record<string, never>> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    const { id: courseId } = await findCourseAs(db, actor, params.course, 'editor');
    const deleted = (await deletedFrom(db, courseId)).find(({ slug }) => slug === params.slug);
    if (!deleted) throw notFound('deleted exercise')();
    const { slug, position, copyId } = deleted;
    const draft = draftColumns(await filesOf(db, deleted), slug);
    const chapterId = deleted.chapterId ?? (await chaptersOf(db, courseId))[0]?.id;
    if (chapterId === undefined) throw notFound('chapter')();
    await addDraft(db, { courseId, slug, chapterId, position }, draft);
    await db.deleteFrom('studioCopies').where('id', '=', copyId).execute();
    await audit(store, actor, 'exercise-restored', { course: params.course, exercise: slug });
    return {};
  });
}

export async function listDeleted(db: Database, actor: Actor, course: string): Promise<Titled[]> {
  const { id } = await findCourseAs(db, actor, course, 'editor');
  const titled: Titled[] = [];
  for (const deleted of await deletedFrom(db, id)) {
    const { value } = parseManifest(await filesOf(db, deleted));
    titled.push({ slug: deleted.slug, title: value?.title ?? deleted.slug });
  }
  return titled;
}

async function filesOf(db: Database, { copyId }: Deleted): Promise<Files> {
  const copy = db.selectFrom('studioCopies').select('files').where('id', '=', copyId);
  return decodeFiles((await copy.executeTakeFirst())?.files ?? '{}');
}

/** Each with the copy that was made when it was last deleted. */
async function deletedFrom(db: Database, courseId: number): Promise<Deleted[]> {
  const rows = await db
    .selectFrom('exercises')
    .innerJoin('studioCopies', 'exerciseId', 'exercises.id')
    .select(['slug', 'chapterId', 'position', 'studioCopies.id as copyId'])
    .where(({ and }) => and({ courseId, reason: 'deleted' }))
    .where('versionId', 'is', null)
    .where('exercises.id', 'not in', db.selectFrom('studioDrafts').select('exerciseId'))
    .orderBy('copyId')
    .execute();
  return [...new Map(rows.map((row) => [row.slug, row])).values()];
}
