import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { findClassAs } from '../../classes/access.ts';
import { findAssignment } from '../../classes/assignments/assignments-of.ts';
import {
  type Assignment,
  type AssignmentParams,
  type ClassMember,
  type Column,
  columnsOf,
  type MarkingProgress,
  markingProgressOf,
} from '../../contract/index.ts';
import { membersToMark, readStates } from './work-to-mark.ts';

export async function readProgress(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<MarkingProgress[]> {
  await findClassAs(db, actor, params.class, 'assistant');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const members = await membersToMark(db, actor, params.class);
  return progressIn(db, assignment, columnsOf(assignment), members);
}

/** Whether any of these learners has work that a rubric has yet to mark, or to mark again. */
export async function hasWorkToMark(
  db: Database,
  assignment: Assignment,
  members: ClassMember[],
): Promise<boolean> {
  const columns = columnsOf(assignment).filter(({ rubric }) => rubric);
  const progress = await progressIn(db, assignment, columns, members);
  return progress.some(({ left }) => left > 0);
}

async function progressIn(
  db: Database,
  assignment: Assignment,
  columns: Column[],
  members: ClassMember[],
): Promise<MarkingProgress[]> {
  const progress: MarkingProgress[] = [];
  for (const column of columns) {
    const stateOf = await readStates(db, assignment, column);
    const rows = members.map(({ id }) => ({ state: stateOf(id) }));
    progress.push({ id: column.id, ...markingProgressOf(rows) });
  }
  return progress;
}
