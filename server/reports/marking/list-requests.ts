import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { assignmentsOf } from '../../classes/assignments/assignments-of.ts';
import { describeComment } from '../../classes/assignments/describe-comment.ts';
import { columnsOf, type OpenRequest } from '../../contract/index.ts';

/** One request holds all that a learner has written about one column since the last answer. */
export async function listRequests(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<OpenRequest[]> {
  await findClassAs(db, actor, classId, 'assistant');
  const columns = new Map(
    (await assignmentsOf(db, classId)).flatMap((assignment) =>
      columnsOf(assignment).map((column) => [column.id, { assignment, column }]),
    ),
  );
  const rows = await db
    .selectFrom('classMembers as member')
    .innerJoin('comments', 'memberId', 'member.id')
    .selectAll('comments')
    .select('member.name')
    .where(({ and }) => and({ classId, 'member.removed': 0, open: 1 }))
    .orderBy('comments.id')
    .execute();
  const cells = Map.groupBy(rows, (row) => `${row.assignedExerciseId} ${row.memberId}`);
  return [...cells.values()].flatMap((comments) => {
    const [first] = comments;
    const place = first && columns.get(first.assignedExerciseId);
    if (!place) return [];
    return {
      assignment: { id: place.assignment.id, title: place.assignment.title },
      column: { id: place.column.id, title: place.column.title },
      member: { id: first.memberId, name: first.name },
      comments: comments.map((row) => describeComment(row, place.assignment)),
    };
  });
}
