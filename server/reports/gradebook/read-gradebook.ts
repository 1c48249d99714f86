import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { assignmentsOf } from '../../classes/assignments/assignments-of.ts';
import { markTable } from '../../classes/assignments/marks.ts';
import { sumOfPoints } from '../../classes/assignments/scoring.ts';
import { membersMatching, membersOf } from '../../classes/members.ts';
import type { Gradebook, GradebookQuery } from '../../contract/index.ts';

/** Only the page's own learners are marked, so the size of the class hardly matters. */
export async function readGradebook(
  db: Database,
  actor: Actor,
  classId: number,
  { assignment, search, limit, offset }: GradebookQuery,
): Promise<Gradebook> {
  await findClassAs(db, actor, classId, 'assistant');
  const members = await membersMatching(await membersOf(db, classId), search);
  const assignments = await assignmentsOf(db, classId, assignment);
  const { rows } = await markTable(db, assignments, members.slice(offset, offset + limit));
  return {
    assignments,
    rows: rows.map((row) => ({
      ...row,
      score: sumOfPoints(row.results.map(({ score }) => score)),
    })),
    total: members.length,
  };
}
