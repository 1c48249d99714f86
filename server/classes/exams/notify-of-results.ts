import { addJob } from '../../base/jobs/jobs.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { awaitsRelease } from '../../contract/index.ts';
import { NOTICE_DELAY_MS, noticeReaders, notify } from '../../identity/mail/notify.ts';
import { findAssignment } from '../assignments/assignments-of.ts';
import { membersLeftWorking } from './left-working.ts';

const BATCH = 25;

/** Call it in the transaction that releases them. */
export function planResultsNotice(store: Store, assignmentId: number): Promise<void> {
  return addJob(store, 'results-notice', assignmentId, { delayMs: NOTICE_DELAY_MS });
}

/**
 * Tells each learner once, unless the results have been withheld again. The subject is an assignment,
 * and then a member if the job is for one who was left working.
 */
export function notifyOfResults(services: Store): JobStep {
  return ({ subject }) =>
    inTransaction(services, async (store) => {
      const { db, now } = store;
      const [about = '', member] = subject.split(' ');
      const memberId = member === undefined ? undefined : Number(member);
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

      const working = await membersLeftWorking(db, rules, now().toISOString(), memberId);
      const members = db
        .selectFrom('classMembers')
        .select('userId')
        .where(({ and }) => and({ classId, id: memberId, removed: 0 }))
        .where('id', 'not in', working);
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
      if (readers.length === BATCH) return 'more';
      for (const id of working)
        await addJob(store, 'results-notice', `${about} ${id}`, { delayMs: NOTICE_DELAY_MS });
      return 'done';
    });
}
