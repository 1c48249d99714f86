import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { columnsOf, type Coursework } from '../../contract/index.ts';
import { findClass } from '../access.ts';
import { assignmentsOf } from './assignments-of.ts';
import { describeComment } from './describe-comment.ts';
import { readTerms } from './marks.ts';
import { readOwnMark } from './read-own-mark.ts';
import { sumOfPoints } from './scoring.ts';
import { describeTerms } from './terms.ts';

/** A class's assignments as they stand for the actor, one of its learners. */
export async function listCoursework(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<Coursework[]> {
  const { memberId, archived } = await findClass(db, actor, classId);
  if (!memberId) throw new Refusal('forbidden', 'Only the learners of a class have coursework.');
  return courseworkOf(db, { classId, memberId, archived }, actor.askedAt);
}

/** The same for any row of a class, whether or not its learner is still in it. */
export async function courseworkOf(
  db: Database,
  { classId, memberId, archived }: { classId: number; memberId: number; archived: number },
  at: string,
): Promise<Coursework[]> {
  const assignments = await assignmentsOf(db, classId);
  const columnIds = assignments.flatMap(columnsOf).map(({ id }) => id);
  const comments = await db
    .selectFrom('comments')
    .selectAll()
    .where('assignedExerciseId', 'in', columnIds)
    .where(({ and }) => and({ memberId, removed: 0 }))
    .orderBy('id')
    .execute();

  const coursework: Coursework[] = [];
  for (const assignment of assignments) {
    const terms = (await readTerms(db, assignment, [memberId]))(memberId);
    const standing = describeTerms(assignment, terms, at);
    const { points, results } = assignment;
    const resultsReleased = assignment.resultsReleased && !standing.withheld;
    const columns: Pick<Coursework, 'exercises' | 'extraColumns'> = {
      exercises: [],
      extraColumns: [],
    };
    const scores: (number | null)[] = [];
    for (const { id, title, exercise } of columnsOf(assignment)) {
      const mark = await readOwnMark(db, { ...standing, assignedExerciseId: id, memberId });
      scores.push(mark.score);
      if (standing.state === 'upcoming' || standing.awaitsStart) continue;
      const shown = comments
        .filter(({ assignedExerciseId }) => assignedExerciseId === id)
        .map((row) => describeComment(row, { results, resultsReleased }))
        .filter(({ awaitsRelease }) => !awaitsRelease);
      const canReply = !archived && !standing.withheld && (resultsReleased || shown.length > 0);
      const own = { id, title, ...mark, comments: shown, canReply };
      if (exercise)
        columns.exercises.push({ ...own, course: exercise.course, slug: exercise.slug });
      else columns.extraColumns.push(own);
    }
    const closed = archived ? ({ state: 'closed', creditPercent: 0 } as const) : undefined;
    const score = sumOfPoints(scores);
    coursework.push({ ...standing, ...closed, ...columns, points, score, resultsReleased });
  }
  return coursework;
}
