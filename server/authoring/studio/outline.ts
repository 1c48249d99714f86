import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { decodeLesson, decodeManifest, decodeText } from '../../base/stored-json.ts';
import { findCourseAs, type VisibleCourse } from '../../content/courses/access.ts';
import { chaptersOf } from '../../content/courses/chapters.ts';
import { languagesOf } from '../../content/courses/languages.ts';
import type { CourseOutline, OutlineChange, PlannedChapter } from '../../contract/index.ts';
import { findOutdatedExercises } from './outdated-uses.ts';

export interface Outline extends OutlineChange {
  exercises: Omit<CourseOutline['exercises'][number], 'usesOlder'>[];
}

export async function readOutline(
  db: Database,
  actor: Actor,
  slug: string,
): Promise<CourseOutline> {
  const course = await findCourseAs(db, actor, slug, 'editor');
  const outline = await outlineOf(db, course);
  const outdated = new Set((await findOutdatedExercises(db, course.id)).map(({ slug }) => slug));
  return {
    ...outline,
    exercises: outline.exercises.map((one) => ({ ...one, usesOlder: outdated.has(one.slug) })),
  };
}

export function saveOutline(
  store: Store,
  actor: Actor,
  slug: string,
  change: OutlineChange,
): Promise<CourseOutline> {
  const { revision, chapters } = change;
  return inTransaction(store, async ({ db }) => {
    const course = await findCourseAs(db, actor, slug, 'editor');
    const before = await outlineOf(db, course);
    if (before.revision !== revision) throw new Refusal('edit-conflict');
    const slugs = chapters.map(({ slug }) => slug);
    if (new Set(slugs).size < slugs.length) throw new Refusal('slug-taken');
    if (!isDeepStrictEqual(exercisesIn(chapters), exercisesIn(before.chapters))) {
      throw new Refusal('invalid-request', 'List each exercise of the course exactly once.');
    }

    await storeOutline(db, course.id, change);
    return readOutline(db, actor, slug);
  });
}

export async function storeOutline(
  db: Database,
  courseId: number,
  { title, summary, languages, chapters }: Omit<OutlineChange, 'revision'>,
): Promise<void> {
  const heading = { title: JSON.stringify(title), summary: summary && JSON.stringify(summary) };
  await db
    .updateTable('courses')
    .set({
      ...heading,
      languages: languages && JSON.stringify(languages),
      outlineOrigin: 'studio',
    })
    .where('id', '=', courseId)
    .execute();
  for (const [position, chapter] of chapters.entries()) {
    const chapterId = await storeChapter(db, { courseId, position }, chapter);
    for (const [position, slug] of chapter.exercises.entries())
      await moveExercise(db, { courseId, slug, chapterId, position });
  }
  await db
    .deleteFrom('chapters')
    .where('courseId', '=', courseId)
    .where(
      'slug',
      'not in',
      chapters.map(({ slug }) => slug),
    )
    .execute();
}

const moveExercise = precompiled(
  (
    db,
    {
      courseId,
      slug,
      ...place
    }: Record<'courseId' | 'chapterId' | 'position', number> & { slug: string },
  ) =>
    db
      .updateTable('exercises')
      .set(place)
      .where(({ and }) => and({ courseId, slug })),
);

export async function outlineOf(db: Database, course: VisibleCourse): Promise<Outline> {
  const chapters = await chaptersOf(db, course.id);
  const exercises = await db
    .selectFrom('exercises')
    .leftJoin('versions', 'versions.id', 'exercises.versionId')
    .leftJoin('studioDrafts', 'studioDrafts.exerciseId', 'exercises.id')
    .select(['slug', 'chapterId', 'manifest', 'title'])
    .where('courseId', '=', course.id)
    .where((eb) => eb('manifest', 'is not', null).or('title', 'is not', null))
    .orderBy('position')
    .orderBy('exercises.id')
    .execute();
  const byChapter = Map.groupBy(exercises, ({ chapterId }) => chapterId);
  const plan = {
    title: decodeText(course.title),
    summary: course.summary ? decodeText(course.summary) : null,
    languages: languagesOf(course) ?? null,
    chapters: await mapGivingWay(chapters, ({ id, slug, title, lesson }) => ({
      slug,
      title: decodeText(title),
      lesson: decodeLesson(lesson ?? '{}'),
      exercises: (byChapter.get(id) ?? []).map(({ slug }) => slug),
    })),
  };
  return {
    ...plan,
    revision: createHash('sha256').update(JSON.stringify(plan)).digest('hex'),
    exercises: await mapGivingWay(exercises, ({ slug, manifest, title }) => ({
      slug,
      title: title ? decodeText(title) : decodeManifest(manifest ?? '').title,
      published: manifest !== null,
      hasDraft: title !== null,
    })),
  };
}

/** A folder's chapter that is only moved goes on getting its title and lesson from the folder. */
export async function storeChapter(
  db: Database,
  { courseId, position }: { courseId: number; position: number },
  { slug, title, lesson }: PlannedChapter,
): Promise<number> {
  const texts = {
    title: JSON.stringify(title),
    lesson: Object.keys(lesson).length > 0 ? JSON.stringify(lesson) : null,
  };
  const before = await db
    .selectFrom('chapters')
    .selectAll()
    .where(({ and }) => and({ courseId, slug }))
    .executeTakeFirst();
  const isSame = before?.title === texts.title && before.lesson === texts.lesson;
  const content = { ...texts, position, origin: isSame ? before.origin : 'studio' };
  const { id } = await db
    .insertInto('chapters')
    .values({ courseId, slug, ...content })
    .onConflict((conflict) => conflict.doUpdateSet(content))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

function exercisesIn(chapters: PlannedChapter[]): string[] {
  return chapters.flatMap(({ exercises }) => exercises).sort();
}
