// Time can be added after a learner's end, when their draft has already been handed in.
import { sql } from 'kysely';
import { mapGivingWay, slicesOf } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import type { Store } from '../../base/store.ts';
import { needsStart } from '../../contract/index.ts';
import type { MarkScope } from '../assignments/announce-marks.ts';
import { assignmentsOf } from '../assignments/assignments-of.ts';
import { readTerms } from '../assignments/marks.ts';
import { withholdFromWorking } from './release-results.ts';

const CLOCKS_AT_ONCE = 25;

/** Call it after any change that can move an end, inside its `announceMarks`. */
export async function resumeSittings(store: Store, scope: MarkScope): Promise<void> {
  const { db, now } = store;
  const wanted = scope.members && new Set(scope.members);
  const assignments = await assignmentsOf(db, scope.class, scope.assignment);
  for (const assignment of assignments) await withholdFromWorking(store, assignment);
  for (const assignment of assignments.filter(needsStart)) {
    const sittings = await db
      .selectFrom('sittings')
      .select('memberId')
      .where('assignmentId', '=', assignment.id)
      .execute();
    const members = sittings
      .map(({ memberId }) => memberId)
      .filter((id) => wanted?.has(id) ?? true);
    const termsFor = await readTerms(db, assignment, members);
    const clocks = await mapGivingWay(members, (member) => {
      const { startedAt, deadline } = termsFor(member);
      return { member, startedAt, deadline };
    });
    for (const some of slicesOf(clocks, CLOCKS_AT_ONCE)) {
      await giveBackAttempts(db, assignment.id, some);
      // For anyone else, a draft that was handed in now would move a mark unannounced.
      const running = some.filter(({ deadline }) => deadline > now().toISOString());
      if (await takeUpDrafts(db, assignment.id, running))
        await addJob(store, 'exam-drafts', assignment.id);
    }
  }
}

type Clock = { member: number; startedAt: string | null; deadline: string };

/** A draft that was handed in at what is no longer the end still scores, but spends no attempt. */
async function giveBackAttempts(
  db: Database,
  assignmentId: number,
  clocks: Clock[],
): Promise<void> {
  await sql`update attempts set spent = 0 where spent and id in (
    select attempts.id from json_each(${JSON.stringify(clocks)}) as clock
    cross join assignedExercises as assigned on assignmentId = ${assignmentId}
    cross join attempts on assignedExerciseId = assigned.id and memberId = clock.value ->> 'member'
    cross join submissions on submissions.id = submissionId
    where automatic and attempts.receivedAt < clock.value ->> 'deadline')`.execute(db);
}

/** What was saved after the old end is now in time. Returns whether there was any. */
async function takeUpDrafts(db: Database, assignmentId: number, clocks: Clock[]): Promise<boolean> {
  // Beside max(), SQLite takes a bare column from the row that has the maximum.
  const { numAffectedRows } = await sql`
    insert into examDrafts (assignedExerciseId, userId, savedAt, code, files)
    select assigned.id, drafts.userId, max(drafts.savedAt), code, files
    from json_each(${JSON.stringify(clocks)}) as clock
    cross join classMembers as member on member.id = clock.value ->> 'member'
    cross join assignedExercises as assigned on assignmentId = ${assignmentId}
    cross join drafts on drafts.userId = member.userId and drafts.exerciseId = assigned.exerciseId
    where setAside is null and drafts.savedAt >= clock.value ->> 'startedAt'
    group by assigned.id, drafts.userId
    on conflict do update set savedAt = excluded.savedAt, code = excluded.code, files = excluded.files
    where excluded.savedAt > savedAt and (excluded.code, excluded.files) is not (code, files)
  `.execute(db);
  return Boolean(numAffectedRows);
}
