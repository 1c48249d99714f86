// Work sent after a learner's closing is kept. It counts if the staff move that closing past it,
// unless they set it aside as practice.
import type { Database } from '../../../db/open-database.ts';
import type { Assignment } from '../../contract/index.ts';
import { readTerms } from './marks.ts';
import { isAfterClosing } from './scoring.ts';

export async function listWorkAfterClosing(
  db: Database,
  assignment: Assignment,
): Promise<{ id: number; memberId: number }[]> {
  const byColumn = [];
  for (const { id } of assignment.exercises) {
    const attempts = db
      .selectFrom('attempts')
      .select(['id', 'memberId', 'receivedAt', 'practice'])
      .where('assignedExerciseId', '=', id)
      .where((eb) => eb('receivedAt', '>', assignment.deadline).or('practice', '=', 1));
    byColumn.push(await attempts.execute());
  }
  const late = byColumn.flat();
  const memberIds = late.map(({ memberId }) => memberId);
  const termsFor = await readTerms(db, assignment, memberIds);
  return late.filter((attempt) => isAfterClosing(termsFor(attempt.memberId), attempt));
}

/** Call it before the terms change. Without `members`, it is for the whole class. */
export async function decideWorkAfterClosing(
  db: Database,
  assignment: Assignment,
  { members, countWorkAfterClosing }: { members?: number[]; countWorkAfterClosing?: boolean },
): Promise<void> {
  if (countWorkAfterClosing === undefined) return;
  const chosen = members && new Set(members);
  const practice = Number(!countWorkAfterClosing);
  for (const { id, memberId } of await listWorkAfterClosing(db, assignment)) {
    if (chosen && !chosen.has(memberId)) continue;
    await db.updateTable('attempts').set({ practice }).where('id', '=', id).execute();
  }
}
