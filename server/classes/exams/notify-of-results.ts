import { addJob } from '../../base/jobs/jobs.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { type Assignment, awaitsRelease } from '../../contract/index.ts';
import { NOTICE_DELAY_MS, noticeReaders, notify } from '../../identity/mail/notify.ts';
import { findAssignment } from '../assignments/assignments-of.ts';
import { readTerms } from '../assignments/marks.ts';
import { describeTerms } from '../assignments/terms.ts';

const BATCH = 25;

/** Call it in the transaction that releases them. */
export function planResultsNotice(store: Store, assignmentId: number): Promise<void> {
  return addJob(store, 'results-notice', assignmentId, { delayMs: NOTICE_DELAY_MS });
}

/** Tells each learner once, unless the results have been withheld again. */
export function notifyOfResults(services: Store): JobStep {
  return ({ subject: about }) =>
    inTransaction(services, async (store) => {
      const { db, now } = store;
      const assignment = await db
        .selectFrom('assignments')
        .innerJoin('classes', 'classes.id', 'classId')
        .select(['classId', 'name as className', 'title'])
        .where('assignments.id', '=', Number(about))
        .where('opensAt', '<=', now().toISOString())
        .executeTakeFirst();
      if (!assignment) return 'done';
      const { classId, className, title } = assignment;
      const rules = await findAssignment(db, classId, Number(about));
      if (awaitsRelease(rules)) return 'done';

      const members = db
        .selectFrom('classMembers')
        .select('userId')
        .where(({ and }) => and({ classId, removed: 0 }))
        .where('id', 'not in', await membersLeftWorking(store, classId, rules));
      const told = db
        .selectFrom('mails')
        .select('address')
        .where(({ and }) => and({ kind: 'marks', about }));
      const readers = await noticeReaders(db)
        .where('id', 'in', members)
        .where('email', 'not in', told)
        .limit(BATCH)
        .execute();
      const facts = { className, title, path: `/classes/${classId}` };
      for (const { email: address } of readers)
        await notify(store, { kind: 'marks', address, about, facts });
      return readers.length < BATCH ? 'done' : 'more';
    });
}

/** They are told when their own results come. */
async function membersLeftWorking(
  { db, now }: Store,
  classId: number,
  assignment: Assignment,
): Promise<number[]> {
  const extended = db
    .selectFrom('extensions')
    .select('memberId')
    .where('assignmentId', '=', assignment.id);
  const rows = await db
    .selectFrom('classMembers')
    .select('id')
    .where('classId', '=', classId)
    .where(({ eb }) => eb('timeFactor', '>', 1).or('id', 'in', extended))
    .execute();
  const ids = rows.map(({ id }) => id);
  const termsFor = await readTerms(db, assignment, ids);
  return ids.filter((id) => describeTerms(assignment, termsFor(id), now().toISOString()).withheld);
}
