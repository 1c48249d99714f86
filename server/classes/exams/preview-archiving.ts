import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { stateAt, type Unfinished, withholdsResults } from '../../contract/index.ts';
import { findClassAs } from '../access.ts';
import { assignmentsOf } from '../assignments/assignments-of.ts';
import { readTerms } from '../assignments/marks.ts';
import { membersOf } from '../members.ts';

/** The assignments of a class that are still open for someone, or withhold their results. */
export async function previewArchiving(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<Unfinished[]> {
  await findClassAs(db, actor, classId, 'owner');
  const members = await membersOf(db, classId);
  const memberIds = members.map(({ id }) => id);
  const unfinished: Unfinished[] = [];
  for (const assignment of await assignmentsOf(db, classId)) {
    const termsFor = await readTerms(db, assignment, memberIds);
    const learners = await mapGivingWay(members, ({ id, name }) => {
      const terms = termsFor(id);
      return { name, startedAt: terms.startedAt, state: stateAt(terms, actor.askedAt) };
    });
    const open = learners.filter(({ state }) => state === 'open');
    const isWithheld =
      withholdsResults(assignment) && learners.some(({ state }) => state !== 'upcoming');
    if (open.length === 0 && !isWithheld) continue;
    const { id, title } = assignment;
    const sitting = open.filter(({ startedAt }) => startedAt).map(({ name }) => name);
    unfinished.push({ id, title, openCount: open.length, sitting, isWithheld });
  }
  return unfinished;
}
