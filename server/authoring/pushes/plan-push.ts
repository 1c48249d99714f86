// Three states decide what a push does to each part: the folder's, the site's, and the last push's.
import { hash } from 'node:crypto';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import { statedLeadsTo } from '../../content/courses/study-order.ts';
import {
  type Files,
  OUTLINE_PART,
  type OutlineChange,
  type PushedPart,
} from '../../contract/index.ts';
import { findEditableIn } from '../studio/find-editable.ts';
import { type Outline, outlineOf } from '../studio/outline.ts';
import type { DraftColumns } from '../studio/save-draft.ts';

export interface CourseFolder {
  slug: string;
  outline: Omit<OutlineChange, 'revision'>;
  leadsTo?: string;
  exercises: Map<string, { files: Files; hash: string; draft: DraftColumns }>;
  ownFiles: Files;
}

export async function planPush(
  db: Database,
  actor: Actor,
  folder: CourseFolder,
  overwrite: string[],
): Promise<PushedPart[]> {
  const course = await findCourseAs(db, actor, folder.slug, 'editor');
  const outline = await outlineOf(db, course);
  const rows = await db
    .selectFrom('pushes')
    .selectAll()
    .where('courseId', '=', course.id)
    .execute();
  const pushed = new Map(rows.map(({ part, hash }) => [part, hash]));
  const decide = (part: string, inFolder: string, onSite?: string): PushedPart => {
    const last = pushed.get(part);
    if (onSite === inFolder) return { part, action: 'unchanged' };
    if (onSite === last || overwrite.includes(part)) {
      return { part, action: onSite ? 'changed' : 'added' };
    }
    return { part, action: inFolder === last ? 'kept' : 'conflict' };
  };

  const existing = new Set(outline.exercises.map(({ slug }) => slug));
  const parts: PushedPart[] = [];
  for (const [slug, inFolder] of folder.exercises) {
    const onSite = existing.has(slug) ? await findEditableIn(db, course, slug) : undefined;
    parts.push(decide(slug, inFolder.hash, onSite && hashOfFiles(onSite.files)));
  }
  const others = outline.exercises.filter(({ slug }) => !folder.exercises.has(slug));
  const ofOutline = decide(
    OUTLINE_PART,
    hashOfOutline(folder.outline),
    pushedFormOf(outline, pushed, folder),
  );
  // Only a push can set `leadsTo`, so it never conflicts.
  const leadsTo = (await statedLeadsTo(db)).get(course.id);
  if (ofOutline.action === 'unchanged' && leadsTo !== folder.leadsTo) ofOutline.action = 'changed';
  // The outline is what gives a new exercise its place.
  const isNeeded = ofOutline.action === 'kept' && parts.some(({ action }) => action === 'added');
  return [
    isNeeded ? { ...ofOutline, action: 'conflict' } : ofOutline,
    ...parts,
    ...others.map(({ slug }) => ({ part: slug, action: 'only-on-site' }) as const),
  ];
}

/** The hash of the site's outline, less what a push leaves alone: the exercises that only it has. */
function pushedFormOf(outline: Outline, pushed: Map<string, string>, folder: CourseFolder): string {
  const isShared = (slug: string): boolean => pushed.has(slug) || folder.exercises.has(slug);
  const chapters = outline.chapters.flatMap((chapter) => {
    const exercises = chapter.exercises.filter(isShared);
    const isInFolder = folder.outline.chapters.some(({ slug }) => slug === chapter.slug);
    const isLeftAlone = !isInFolder && exercises.length === 0 && chapter.exercises.length > 0;
    return isLeftAlone ? [] : { ...chapter, exercises };
  });
  return hashOfOutline({ ...outline, chapters });
}

export function hashOfOutline({
  title,
  summary,
  languages,
  chapters,
}: CourseFolder['outline']): string {
  const listed = chapters.map(({ slug, title, lesson, exercises }) => [
    slug,
    title,
    hashOfFiles(lesson),
    exercises,
  ]);
  return hash('sha256', JSON.stringify([title, summary, languages, listed]));
}

export function hashOfFiles(files: Files): string {
  return hash(
    'sha256',
    JSON.stringify(
      Object.keys(files)
        .sort()
        .map((path) => [path, files[path]]),
    ),
  );
}
