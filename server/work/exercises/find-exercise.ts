import type { Database } from '../../../db/open-database.ts';
import { lookup } from '../../../db/precompiled.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound } from '../../base/refusal.ts';
import {
  assignmentFor,
  type FoundAssignment,
  isAssigned,
} from '../../classes/assignments/assignment-for.ts';
import { unopenedExercises } from '../../classes/assignments/visible-exercises.ts';
import { type Restrictions, UNRESTRICTED } from '../../classes/exams/restrictions.ts';
import { type VisibleCourse, visibleCourses } from '../../content/courses/access.ts';
import type { ExerciseParams } from '../../contract/index.ts';

export interface FoundExercise {
  id: number;
  /** The assignment's pin, or else the current version. */
  versionId: number;
  solverCount: number;
  course: VisibleCourse;
  /** Its title is JSON, as a course's is. */
  chapter: Record<'slug' | 'title', string>;
  assignment?: FoundAssignment;
  restrictions: Restrictions;
}

const exercisesAt = lookup((db, args: ExerciseParams) =>
  db
    .selectFrom('exercises')
    .innerJoin('courses', 'courses.id', 'exercises.courseId')
    .leftJoin('chapters', 'chapters.id', 'exercises.chapterId')
    .select(['exercises.id', 'exercises.courseId', 'versionId', 'solverCount'])
    .select(['chapters.slug', 'chapters.title'])
    .where('courses.slug', '=', args.course)
    .where('exercises.slug', '=', args.slug),
);

/** An exercise that an assignment gives the actor, or that is served in a course they may see. */
export async function findExercise(
  db: Database,
  actor: Actor | undefined,
  params: ExerciseParams,
  assignmentId?: number | null,
): Promise<FoundExercise> {
  const [visible] = await visibleCourses(db, actor, params.course);
  const missing = notFound(visible ? 'exercise' : 'course');
  const [found] = await exercisesAt(db, { course: params.course, slug: params.slug });
  if (!found) throw missing();
  const { id, courseId, solverCount, ...row } = found;

  const isUnopened = visible?.private && (await unopenedExercises(db, actor, [id])).has(id);
  const standalone = !visible || !row.slug || !row.versionId || Boolean(isUnopened);
  const { assignment, restrictions } = actor
    ? await assignmentFor(db, actor, id, { assignmentId, standalone })
    : { restrictions: UNRESTRICTED };
  // A link or an open page can outlive the assignment that it names.
  if (assignmentId && !assignment && !(await isAssigned(db, { assignmentId, exerciseId: id })))
    return findExercise(db, actor, params);
  const versionId = assignment?.versionId ?? (standalone ? null : row.versionId);
  if (!versionId) throw missing();
  if (assignmentId && !assignment) throw notFound('assignment')();

  const course = visible ?? (await readUnseenCourse(db, courseId));
  const chapter = { slug: row.slug ?? '', title: row.title ?? course.title };
  return { id, versionId, solverCount, course, chapter, assignment, restrictions };
}

async function readUnseenCourse(db: Database, id: number): Promise<VisibleCourse> {
  const course = db.selectFrom('courses').selectAll().where('id', '=', id);
  return { ...(await course.executeTakeFirstOrThrow()), role: null };
}
