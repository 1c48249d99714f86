// How assignments limit the exercises of a course that a learner can know of.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { visibleClasses } from '../access.ts';
import type { FoundAssignment } from './assignment-for.ts';
import { assignmentsOfLearners } from './own-assignments.ts';

/**
 * Of these exercises of a private course, those that the actor's classes have yet to open or the
 * actor to start. They are hidden even from the course's learners.
 */
export async function unopenedExercises(
  db: Database,
  actor: Actor | undefined,
  exerciseIds: number[],
): Promise<Set<number>> {
  if (!actor || exerciseIds.length === 0) return new Set();
  const wanted = { userIds: [actor.id], exerciseIds, withArchived: true };
  const assignments = await assignmentsOfLearners(db, wanted, actor.askedAt);
  const unopened = new Set(assignments.map(({ exerciseId }) => exerciseId));
  for (const { exerciseId, state, awaitsStart } of assignments)
    if (state !== 'upcoming' && !awaitsStart) unopened.delete(exerciseId);
  return unopened;
}

/** Of a course's exercises, those that someone who came by this assignment may know of. */
export async function amongAssigned<Exercise extends { slug: string }>(
  db: Database,
  assignment: FoundAssignment | undefined,
  courseId: number,
  exercises: Exercise[],
): Promise<Exercise[]> {
  if (!assignment?.standalone) return exercises;
  const assigned = await db
    .selectFrom('assignedExercises')
    .innerJoin('exercises', 'exercises.id', 'exerciseId')
    .select('slug')
    .where(({ and }) => and({ assignmentId: assignment.id, courseId }))
    .orderBy('assignedExercises.position')
    .execute();
  return assigned.flatMap(({ slug }) => exercises.filter((exercise) => exercise.slug === slug));
}

export interface Assigned {
  slug: string;
  chapterId: number | null;
  /** Whether it has opened for the actor, who has started it if it needs a start. */
  isOpen: boolean;
}

/** The exercises of a private course that the actor's classes are set. */
export async function listAssigned(
  db: Database,
  actor: Actor,
  courseId: number,
): Promise<Assigned[]> {
  const classes = (await visibleClasses(db, actor)).filter(({ archived }) => !archived);
  const rows = await db
    .selectFrom('assignments')
    .innerJoin('assignedExercises', 'assignmentId', 'assignments.id')
    .innerJoin('exercises', 'exercises.id', 'exerciseId')
    .select(['exercises.id', 'slug', 'chapterId'])
    .where(
      'classId',
      'in',
      classes.map(({ id }) => id),
    )
    .where('courseId', '=', courseId)
    .execute();
  const ids = rows.map(({ id }) => id);
  const unopened = await unopenedExercises(db, actor, ids);
  return rows.map(({ id, ...exercise }) => ({ ...exercise, isOpen: !unopened.has(id) }));
}
