import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeLesson, decodeText } from '../../base/stored-json.ts';
import type { Assigned } from '../../classes/assignments/visible-exercises.ts';
import type { VisibleCourse } from '../../content/courses/access.ts';
import { chaptersOf } from '../../content/courses/chapters.ts';
import { coursesInStudyOrder } from '../../content/courses/study-order.ts';
import type { Course, CourseSummary, ExerciseSummary, ListedCourse } from '../../contract/index.ts';
import { findReadableCourse } from './find-readable-course.ts';
import { listExercises } from './list-exercises.ts';

export async function listCourses(db: Database, actor: Actor | undefined): Promise<ListedCourse[]> {
  const courses = await coursesInStudyOrder(db, actor);
  return Promise.all(
    courses.map(async (course) => ({
      ...summarise(course, await listExercises(db, actor, course.id)),
      leadsTo: course.leadsTo,
    })),
  );
}

export async function readCourse(
  db: Database,
  actor: Actor | undefined,
  slug: string,
  { lessons = true } = {},
): Promise<Course> {
  const { assigned, ...course } = await findReadableCourse(db, actor, slug);
  const exercises = (await listExercises(db, actor, course.id)).filter(
    (exercise) => !assigned || assigned.some(({ slug }) => slug === exercise.slug),
  );
  const chapters = (await chaptersOf(db, course.id)).filter(
    (chapter) => !assigned || isShownToClass(chapter, assigned),
  );
  const byChapter = Map.groupBy(exercises, ({ chapterId }) => chapterId);
  return {
    ...summarise(course, exercises),
    chapters: await mapGivingWay(chapters, ({ id, slug, title, lesson }) => ({
      slug,
      title: decodeText(title),
      lesson: lessons && lesson ? decodeLesson(lesson) : null,
      exercises: byChapter.get(id) ?? [],
    })),
  };
}

/** A chapter's title or lesson may give away the exam that it holds. */
function isShownToClass(
  chapter: { id: number; lesson: string | null },
  assigned: Assigned[],
): boolean {
  const own = assigned.filter(({ chapterId }) => chapterId === chapter.id);
  return own.length > 0 ? own.some(({ isOpen }) => isOpen) : chapter.lesson !== null;
}

function summarise(course: VisibleCourse, exercises: ExerciseSummary[]): CourseSummary {
  return {
    slug: course.slug,
    title: decodeText(course.title),
    summary: course.summary ? decodeText(course.summary) : null,
    private: Boolean(course.private),
    archived: Boolean(course.archived),
    role: course.role,
    exerciseCount: exercises.length,
    solvedCount: exercises.filter(({ solved }) => solved).length,
    xp: exercises.reduce((sum, { xp }) => sum + xp, 0),
  };
}
