import { randomUUID } from 'node:crypto';
import { filterGivingWay, giveWay, mapGivingWay } from '../../../db/give-way.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { markdownByLanguage } from '../../../grader/exercises/files.ts';
import { isContentFile } from '../../../grader/schemas/content-files.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import {
  OUTLINE_PART,
  type PlannedChapter,
  type Push,
  type PushedPart,
} from '../../contract/index.ts';
import { storeCopy } from '../studio/copies.ts';
import { addCourse } from '../studio/create-course.ts';
import { addDraft } from '../studio/create-exercise.ts';
import { findEditableIn } from '../studio/find-editable.ts';
import { readCourseFiles } from '../studio/import-course.ts';
import { outlineOf, storeOutline } from '../studio/outline.ts';
import { staysInside } from '../studio/read-zip.ts';
import { draftColumns, storeDraft } from '../studio/save-draft.ts';
import { type CourseFolder, hashOfFiles, hashOfOutline, planPush } from './plan-push.ts';

/** Exercises come in as drafts, since only a check publishes one. */
export async function pushCourse(
  store: Store,
  actor: Actor,
  slug: string,
  { files: sent, dryRun, overwrite }: Push,
): Promise<PushedPart[]> {
  await giveWay();
  const isOdd = (path: string): boolean => !isContentFile(path) || !staysInside(path);
  const [odd] = await filterGivingWay(Object.keys(sent), isOdd);
  if (odd !== undefined)
    throw new Refusal('invalid-course', `A course cannot have a file named ${odd}.`);
  const { manifest, ownFiles, ...read } = await readCourseFiles(slug, sent);
  const { title, summary = null, languages = null, leadsTo } = manifest;
  const chapters = await mapGivingWay(manifest.chapters, (chapter) => ({
    ...chapter,
    lesson: markdownByLanguage(`lessons/${chapter.slug}`, ownFiles),
  }));
  const exercises: CourseFolder['exercises'] = new Map();
  await mapGivingWay(read.exercises, ([name, files]) =>
    exercises.set(name, { files, hash: hashOfFiles(files), draft: draftColumns(files, name) }),
  );
  const outline = { title, summary, languages, chapters };
  const folder = { slug, outline, leadsTo, exercises, ownFiles };

  return inTransaction(store, async (store) => {
    const known = store.db.selectFrom('courses').select('id').where('slug', '=', slug);
    const isNew = !(await known.executeTakeFirst());
    const parts = isNew
      ? [OUTLINE_PART, ...exercises.keys()].map((part) => ({ part, action: 'added' }) as const)
      : await planPush(store.db, actor, folder, overwrite);
    if (dryRun || parts.some(({ action }) => action === 'conflict')) return parts;

    if (isNew) await addCourse(store, actor, slug, { ...manifest, chapters: [] });
    await applyPush(store, actor, folder, parts, overwrite);
    return parts;
  });
}

async function applyPush(
  store: Store,
  actor: Actor,
  folder: CourseFolder,
  parts: PushedPart[],
  overwrite: string[],
): Promise<void> {
  const { db } = store;
  const course = await findCourseAs(db, actor, folder.slug, 'editor');
  const before = await outlineOf(db, course);
  const courseId = course.id;
  for (const { part: slug, action } of parts) {
    const { files, draft } = folder.exercises.get(slug) ?? {};
    // The outline gives it its place afterwards.
    if (draft && action === 'added')
      await addDraft(db, { courseId, slug, chapterId: null, position: 0 }, draft);
    if (!files || action !== 'changed') continue;
    const exercise = await findEditableIn(db, course, slug);
    if (overwrite.includes(slug)) {
      await storeCopy(store, exercise.id, {
        id: randomUUID(),
        reason: 'conflict',
        files: exercise.files,
      });
    }
    await storeDraft(db, { ...exercise, files });
  }
  if (
    parts.some((each) => each.part === OUTLINE_PART && ['added', 'changed'].includes(each.action))
  ) {
    await storeOutline(db, courseId, {
      ...folder.outline,
      chapters: withOthers(folder, before.chapters),
    });
  }
  const ownFiles = JSON.stringify(folder.ownFiles);
  await db.updateTable('courses').set({ ownFiles }).where('id', '=', courseId).execute();

  await db.deleteFrom('pushes').where('courseId', '=', courseId).execute();
  for (const [part, { hash }] of folder.exercises) await notePush(db, { courseId, part, hash });
  await notePush(db, { courseId, part: OUTLINE_PART, hash: hashOfOutline(folder.outline) });
}

const notePush = precompiled((db, row: { courseId: number; part: string; hash: string }) =>
  db.insertInto('pushes').values({ ...row }),
);

/** An exercise that only the site has stays in its chapter, since it may carry marks. */
function withOthers(
  { outline, exercises }: CourseFolder,
  onSite: PlannedChapter[],
): PlannedChapter[] {
  const chapters = structuredClone(outline.chapters);
  for (const chapter of onSite) {
    const others = chapter.exercises.filter((slug) => !exercises.has(slug));
    const same = chapters.find(({ slug }) => slug === chapter.slug);
    if (same) same.exercises.push(...others);
    else if (others.length > 0) chapters.push({ ...chapter, exercises: others });
  }
  return chapters;
}
