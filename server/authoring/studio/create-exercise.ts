import { parse } from 'yaml';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { normaliseFiles } from '../../../grader/exercises/files.ts';
import { exerciseTemplate } from '../../../grader/exercises/template.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import type { ExerciseKind, StudioDraft, Titled } from '../../contract/index.ts';
import { updateYaml } from '../../contract/update-yaml.ts';
import { outlineOf } from './outline.ts';
import { readStudioDraft } from './read-draft.ts';
import { type DraftColumns, draftColumns, insertDraft } from './save-draft.ts';

export function createExercise(
  store: Store,
  actor: Actor,
  courseSlug: string,
  { slug, title, chapter, kind }: Titled & { chapter: string; kind?: ExerciseKind },
): Promise<StudioDraft> {
  return inTransaction(store, async ({ db }) => {
    const course = await findCourseAs(db, actor, courseSlug, 'editor');
    const { exercises } = await outlineOf(db, course);
    // In the folder format, `lessons` is the folder of lessons.
    if (slug === 'lessons' || exercises.some((other) => other.slug === slug)) {
      throw new Refusal('slug-taken');
    }
    const { id: chapterId } = await db
      .selectFrom('chapters')
      .select('id')
      .where(({ and }) => and({ courseId: course.id, slug: chapter }))
      .executeTakeFirstOrThrow(notFound('chapter'));
    const last = await db
      .selectFrom('exercises')
      .select(({ fn }) => fn.max<number | null>('position').as('position'))
      .where('chapterId', '=', chapterId)
      .executeTakeFirst();

    const files = normaliseFiles(exerciseTemplate(slug, kind));
    const yaml = files['exercise.yaml'] ?? '';
    files['exercise.yaml'] = updateYaml(yaml, { ...parse(yaml), title });
    const place = { chapterId, position: (last?.position ?? -1) + 1 };
    await addDraft(db, { courseId: course.id, slug, ...place }, draftColumns(files, slug));
    return readStudioDraft(db, actor, { course: courseSlug, slug });
  });
}

type Place = { courseId: number; slug: string; chapterId: number | null; position: number };

/** A slug that was used before gets its history back, as it does in a folder. */
export async function addDraft(db: Database, place: Place, draft: DraftColumns): Promise<void> {
  for (const { id } of await placeExercise(db, place))
    await insertDraft(db, { exerciseId: id, ...draft });
}

const placeExercise = precompiled((db, { courseId, slug, chapterId, position }: Place) =>
  db
    .insertInto('exercises')
    .values({ courseId, slug, chapterId, position })
    .onConflict((conflict) => conflict.doUpdateSet({ chapterId, position }))
    .returning('id'),
);
