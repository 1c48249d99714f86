import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../accounts/actor.ts';
import type { ExerciseParams, Titled } from '../contract/index.ts';
import { findCourse, type VisibleCourse } from '../courses/access.ts';
import { notFound } from '../refusal.ts';

export interface FoundExercise {
  id: number;
  versionId: number;
  solverCount: number;
  course: VisibleCourse;
  chapter: Titled;
}

/** An exercise that is being served, in a course that the actor may see. */
export async function findExercise(
  db: Database,
  actor: Actor | undefined,
  params: ExerciseParams,
): Promise<FoundExercise> {
  const course = await findCourse(db, actor, params.course);
  const { slug, title, ...exercise } = await db
    .selectFrom('exercises')
    .innerJoin('chapters', 'chapters.id', 'exercises.chapterId')
    .select(['exercises.id', 'versionId', 'solverCount', 'chapters.slug', 'chapters.title'])
    .where('exercises.courseId', '=', course.id)
    .where('exercises.slug', '=', params.slug)
    .where('versionId', 'is not', null)
    .$narrowType<{ versionId: number }>()
    .executeTakeFirstOrThrow(notFound('exercise'));
  return { ...exercise, course, chapter: { slug, title: JSON.parse(title) } };
}
