// When a learner's time ends, their saved draft becomes a submission. The transaction that stores
// the one deletes the other, so it happens once, however the server is stopped.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../../db/open-database.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { readTerms } from '../../classes/assignments/marks.ts';
import { assignmentsOfLearners } from '../../classes/assignments/own-assignments.ts';
import { attemptsLeft, markOf } from '../../classes/assignments/scoring.ts';
import type { OwnTerms } from '../../classes/assignments/terms.ts';
import { planLateRelease } from '../../classes/exams/release-results.ts';
import { withholdersOf } from '../../classes/exams/withheld.ts';
import { withholdsResults } from '../../contract/index.ts';
import { fromColumns, seedFor } from '../answers.ts';
import type { SubmissionQueue } from '../submissions/submission-queue.ts';

const BATCH_SIZE = 50;
/** For a request that came in time, and has yet to be stored. */
const GRACE_MS = 1000;
/** Staff can move the end at any moment, so no wait for it is longer than this. */
const LOOK_AGAIN_MS = 2000;

interface Due {
  assignedExerciseId: number;
  exerciseId: number;
  versionId: number;
  userId: string;
  memberId: number;
  terms: OwnTerms;
  /** Its own assignment, if that withholds results. */
  withheldBy?: number;
}

/** The job's subject is an assignment. It goes on for as long as that has drafts. */
export function handInDrafts(services: Store & { queue: SubmissionQueue }): JobStep {
  return async ({ subject }, signal) => {
    const assignmentId = Number(subject);
    const submitted = await inTransaction(services, async (store) => {
      signal.throwIfAborted();
      const drafts = await listDrafts(store.db, assignmentId);
      const endedBy = new Date(store.now().getTime() - GRACE_MS).toISOString();
      const submitted: { id: string; userId: string }[] = [];
      let settled = 0;
      for (const draft of drafts.filter(({ terms }) => terms.deadline < endedBy)) {
        const outcome = await handIn(store, draft);
        if (typeof outcome === 'object') submitted.push(outcome);
        if (outcome !== 'undecided' && ++settled === BATCH_SIZE) break;
      }
      const delayMs = settled === BATCH_SIZE ? 0 : LOOK_AGAIN_MS;
      if (settled < drafts.length) await addJob(store, 'exam-drafts', subject, { delayMs });
      return submitted;
    });
    for (const { id, userId } of submitted) void services.queue.grade(id, userId);
    return 'done';
  };
}

async function listDrafts(db: Database, assignmentId: number): Promise<Due[]> {
  const assignment = await db
    .selectFrom('assignments')
    .selectAll()
    .where('id', '=', assignmentId)
    .executeTakeFirst();
  if (!assignment) return [];
  const drafts = await db
    .selectFrom('examDrafts')
    .innerJoin('assignedExercises', 'assignedExercises.id', 'assignedExerciseId')
    .innerJoin('classMembers as member', 'member.userId', 'examDrafts.userId')
    .select([
      'assignedExerciseId',
      'exerciseId',
      'versionId',
      'examDrafts.userId',
      'member.id as memberId',
    ])
    .where(({ and }) => and({ assignmentId, classId: assignment.classId }))
    .$narrowType<{ exerciseId: number; versionId: number }>()
    .execute();
  const termsFor = await readTerms(
    db,
    assignment,
    drafts.map(({ memberId }) => memberId),
  );
  const withheldBy = withholdsResults(assignment) ? assignmentId : undefined;
  return drafts.map((draft) => ({ ...draft, terms: termsFor(draft.memberId), withheldBy }));
}

async function handIn(
  store: Store,
  due: Due,
): Promise<{ id: string; userId: string } | 'dropped' | 'undecided'> {
  const { db } = store;
  const { assignedExerciseId, exerciseId, versionId, userId, memberId, terms } = due;
  const attempts = await db
    .selectFrom('attempts')
    .leftJoin('submissions', 'submissions.id', 'submissionId')
    .select(['attempts.receivedAt', 'spent', 'practice', 'status', 'passedShare', 'code', 'files'])
    .where(({ and }) => and({ assignedExerciseId, memberId, practice: 0 }))
    .where(({ eb }) => eb.between('attempts.receivedAt', terms.opensAt, terms.deadline))
    .orderBy('attempts.receivedAt')
    .orderBy('attempts.id')
    .execute();
  const isSpent = attemptsLeft(terms, markOf(terms, 0, attempts)) === 0;
  // A verdict that is still awaited may give its attempt back.
  if (isSpent && attempts.some(({ status }) => status === null)) return 'undecided';

  const { savedAt, ...answer } = await db
    .deleteFrom('examDrafts')
    .where(({ and }) => and({ assignedExerciseId, userId }))
    .returning(['savedAt', 'code', 'files'])
    .executeTakeFirstOrThrow();
  const last = attempts.at(-1);
  // The page often saves a draft just after it has submitted the same code.
  const isNews =
    !last ||
    (savedAt > last.receivedAt &&
      !isDeepStrictEqual(
        fromColumns(answer).files,
        fromColumns({ ...last, code: last.code ?? '' }).files,
      ));
  // Saves stopped coming here if the sitting was undone, as by a new opening or no need to start.
  const isStale = !terms.startedAt || savedAt < terms.opensAt;
  if (isSpent || !isNews || isStale) return 'dropped';

  const id = randomUUID();
  // If staff have brought the end forward, a draft from after it is kept as work after the closing.
  const receivedAt = savedAt > terms.deadline ? savedAt : terms.deadline;
  const withheldBy = due.withheldBy ?? (await withholderThen(store, due, receivedAt));
  const seed = seedFor(userId, exerciseId);
  await db
    .insertInto('submissions')
    .values({
      id,
      userId,
      exerciseId,
      versionId,
      ...answer,
      seed,
      receivedAt,
      withheldBy,
      automatic: 1,
    })
    .execute();
  await db
    .insertInto('attempts')
    .values({ assignedExerciseId, memberId, submissionId: id, receivedAt })
    .execute();
  return { id, userId };
}

/** As things stood when the draft fell due, which is a moment before a late release. */
async function withholderThen(
  store: Store,
  { userId, exerciseId }: Due,
  receivedAt: string,
): Promise<number | undefined> {
  const wanted = { userIds: [userId], exerciseIds: [exerciseId] };
  const assignments = await assignmentsOfLearners(store.db, wanted, receivedAt);
  const [withholder] = withholdersOf(assignments, receivedAt);
  await planLateRelease(store, withholder);
  return withholder?.id;
}
