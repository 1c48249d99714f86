import type { Database } from '../../db/open-database.ts';

/**
 * Whether an instructor keeps this exercise's reference solution from this user. Leaving a class,
 * or archiving it, frees the solutions of a public course but never those of a private one.
 */
export async function isSolutionHeldBack(
  db: Database,
  userId: string,
  exerciseId: number,
): Promise<boolean> {
  const holder = await db
    .selectFrom('classMembers')
    .innerJoin('classes', 'classes.id', 'classMembers.classId')
    .innerJoin('assignments', 'assignments.classId', 'classes.id')
    .innerJoin('assignedExercises', 'assignedExercises.assignmentId', 'assignments.id')
    .innerJoin('exercises', 'exercises.id', 'assignedExercises.exerciseId')
    .innerJoin('courses', 'courses.id', 'exercises.courseId')
    .select('assignments.id')
    .where(({ and }) => and({ userId, exerciseId, solutionsReleased: 0 }))
    .where(({ eb, and }) =>
      eb('courses.private', '=', 1).or(and({ removed: 0, 'classes.archived': 0 })),
    )
    .executeTakeFirst();
  return holder !== undefined;
}
