// What the gradebook shows of the LMS, and its way to send again.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findClassAs } from '../../classes/access.ts';
import { assignmentsOf, findAssignment } from '../../classes/assignments/assignments-of.ts';
import { readResults } from '../../classes/assignments/marks.ts';
import {
  type Assignment,
  type AssignmentInLms,
  type JobKind,
  type LmsCourse,
  MAX_LISTED_LMS_MARKS,
  type Resend,
  awaitsRelease,
} from '../../contract/index.ts';
import { courseOfClass, findLinkedCourseAs } from '../courses.ts';
import { type ComparedMark, compareMarks } from './compare-marks.ts';

export async function readLmsCourse(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<LmsCourse | null> {
  await findClassAs(db, actor, classId, 'assistant');
  const course = await courseOfClass(db, classId);
  if (!course) return null;
  const assignments = [];
  for (const assignment of await assignmentsOf(db, classId))
    assignments.push(await describe(db, classId, assignment, actor.askedAt));
  const sync = await jobOf(db, 'lms-course', [classId]);
  return {
    ...course,
    issuer: course.platform.issuer,
    hasRoster: course.membersUrl !== null,
    takesColumns: course.columnsUrl !== null,
    isSyncing: sync !== undefined,
    syncError: sync?.error ?? null,
    assignments,
  };
}

export function resendMarks(
  store: Store,
  actor: Actor,
  classId: number,
  { assignment, all }: Resend,
): Promise<void> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    await findLinkedCourseAs(db, actor, classId, 'assistant');
    await findAssignment(db, classId, assignment);
    for (const id of await columnIdsOf(db, assignment)) {
      await db
        .updateTable('ltiScores')
        .set({ outcome: 'unsure', reason: null })
        .where(({ and }) => and({ columnId: id, outcome: all ? undefined : 'refused' }))
        .execute();
      await addJob(store, 'lms-marks', id);
    }
    await audit(store, actor, 'lms-marks-resent', { class: classId, assignment });
  });
}

async function describe(
  db: Database,
  classId: number,
  assignment: Assignment,
  time: string,
): Promise<AssignmentInLms> {
  const columnIds = await columnIdsOf(db, assignment.id);
  const marks: ComparedMark[] = [];
  for (const id of columnIds)
    marks.push(...(await compareMarks(db, { id, classId }, assignment, time)));
  const { sent = [], waiting = [], refused = [] } = Object.groupBy(marks, ({ state }) => state);
  const state =
    columnIds.length === 0 ? 'no-column' : awaitsRelease(assignment) ? 'withheld' : 'sending';
  return {
    id: assignment.id,
    title: assignment.title,
    state,
    sent: sent.length,
    waiting: waiting.length,
    refused: refused.length,
    unknown: state === 'sending' ? await countUnknown(db, classId, assignment) : 0,
    error: (waiting.length > 0 && (await jobOf(db, 'lms-marks', columnIds))?.error) || null,
    unsent: [...refused, ...waiting].slice(0, MAX_LISTED_LMS_MARKS),
  };
}

async function countUnknown(
  db: Database,
  classId: number,
  assignment: Assignment,
): Promise<number> {
  const members = await db
    .selectFrom('classMembers')
    .select('id')
    .where(({ and }) => and({ classId, removed: 0 }))
    .where(
      'id',
      'not in',
      db.selectFrom('ltiMembers').select('memberId').where('classId', '=', classId),
    )
    .execute();
  const ids = members.map(({ id }) => id);
  const resultOf = await readResults(db, assignment, ids);
  return ids.filter((id) => resultOf(id).score !== null).length;
}

async function columnIdsOf(db: Database, assignmentId: number): Promise<number[]> {
  const columns = db.selectFrom('ltiColumns').select('id').where('assignmentId', '=', assignmentId);
  return (await columns.execute()).map(({ id }) => id);
}

async function jobOf(
  db: Database,
  kind: JobKind,
  ids: number[],
): Promise<{ error?: string } | undefined> {
  const job = await db
    .selectFrom('jobs')
    .select('lastError')
    .where('kind', '=', kind)
    .where('subject', 'in', ids.map(String))
    .orderBy('failures', 'desc')
    .executeTakeFirst();
  return job && { error: job.lastError?.replace(/^PlatformError: /, '') };
}
