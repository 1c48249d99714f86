import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { Tables } from '../../../db/tables.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { assignmentsOf } from '../../classes/assignments/assignments-of.ts';
import { courseOfClass } from '../courses.ts';
import type { LmsStore } from '../lms.ts';
import { MEDIA_TYPES, SCOPES } from '../names.ts';
import { PlatformError } from '../platforms/call-platform.ts';
import { type ComparedMark, compareMarks } from './compare-marks.ts';

const MARKS_A_STEP = 25;
const SECOND_MS = 1000;
/** These say nothing against the mark itself. Canvas answers 403 to a client that is too quick. */
const WORTH_REPEATING = /^(401|408|425|429|[35]\d\d) |^403 .*rate limit/i;

type Column = Selectable<Tables['ltiColumns']>;

/** A job for each column sends its marks one at a time, so that they arrive in order. */
export function sendMarks(store: LmsStore): JobStep {
  return async ({ subject: columnId }, signal) => {
    const { db } = store;
    const columns = db.selectFrom('ltiColumns').selectAll().where('id', '=', Number(columnId));
    const column = await columns.executeTakeFirst();
    if (!column) return 'done';
    // The one that was tried last goes last, so that a mark which always fails holds up no other.
    const waiting = (await waitingIn(store, column)).sort((a, b) =>
      (a.sentAt ?? '').localeCompare(b.sentAt ?? ''),
    );
    for (const { subject } of waiting.slice(0, MARKS_A_STEP)) {
      const status = await sendMark(store, column, subject, signal, { mayRepeat: true });
      if (status !== 409) continue;
      // Moodle refuses a score stamped in the same second as its own last change to the grade.
      await sleep(SECOND_MS, undefined, { signal });
      await sendMark(store, column, subject, signal, { mayRepeat: false });
    }
    return waiting.length > 0 ? 'more' : 'done';
  };
}

async function waitingIn(
  { db, now }: Pick<LmsStore, 'db' | 'now'>,
  column: Column,
  subject?: string,
): Promise<ComparedMark[]> {
  const [assignment] = await assignmentsOf(db, column.classId, column.assignmentId);
  const marks = assignment
    ? await compareMarks(db, column, assignment, now().toISOString(), subject)
    : [];
  return marks.filter(({ state }) => state === 'waiting');
}

/** Sends the mark as it is at this moment. Returns the status of a refusal. */
async function sendMark(
  { db, now, lms }: LmsStore,
  column: Column,
  subject: string,
  signal: AbortSignal,
  { mayRepeat }: { mayRepeat: boolean },
): Promise<number | undefined> {
  const course = await courseOfClass(db, column.classId);
  const [mark] = await waitingIn({ db, now }, column, subject);
  if (!course || !mark) return undefined;
  const { score, points } = mark;
  // A platform ignores a score that isn't later than the last, and Moodle counts in whole seconds.
  const earliestMs = mark.sentAt ? Date.parse(mark.sentAt) + SECOND_MS : 0;
  const sentAt = new Date(Math.max(now().getTime(), earliestMs)).toISOString();
  const key = { columnId: column.id, subject };
  // Noted first: if no answer comes, the platform may hold either mark.
  await db
    .replaceInto('ltiScores')
    .values({ ...key, score, points, sentAt, outcome: 'unsure' })
    .execute();

  const refusal = await lms
    .connect(course.platform)
    .call({
      url: scoresUrl(column.url),
      scope: SCOPES.scores,
      mediaType: MEDIA_TYPES.score,
      body: scoreOf(mark, sentAt),
      signal,
    })
    .then(() => undefined, asRefusal);
  signal.throwIfAborted();
  if (refusal?.status === 409 && mayRepeat) return refusal.status;
  await db
    .updateTable('ltiScores')
    .set({ outcome: refusal ? 'refused' : 'taken', reason: refusal?.message })
    .where(({ and }) => and(key))
    .execute();
  return refusal?.status;
}

function asRefusal(error: unknown): PlatformError {
  if (error instanceof PlatformError && error.status && !WORTH_REPEATING.test(error.message))
    return error;
  throw error;
}

/** Moodle's URL for a column has a query, which must stay after the path. */
function scoresUrl(columnUrl: string): string {
  const url = new URL(columnUrl);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/scores`;
  return url.href;
}

function scoreOf({ subject, score, points }: ComparedMark, timestamp: string): object {
  const mark =
    score === null
      ? { activityProgress: 'Initialized', gradingProgress: 'NotReady' }
      : {
          activityProgress: 'Completed',
          gradingProgress: 'FullyGraded',
          scoreGiven: score,
          scoreMaximum: points,
        };
  return {
    userId: subject,
    timestamp,
    ...mark,
    // Or Canvas would count each change of a mark as an attempt, and as late once the deadline is past.
    'https://canvas.instructure.com/lti/submission': { new_submission: false },
  };
}
