import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../../db/open-database.ts';
import type { Grader } from '../../../grader/grader.ts';
import { layoutOf } from '../../../grader/schemas/layout.ts';
import { fingerprintAnswer, rankAnswers } from '../../../grader/similarity/compare.ts';
import type { Entry } from '../../../grader/similarity/jobs.ts';
import type { JobStep } from '../../base/jobs/run-jobs.ts';
import type { Store } from '../../base/store.ts';
import { assignmentsOf } from '../../classes/assignments/assignments-of.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import { filesOf } from '../submitted-files.ts';
import { type ComparedAttempt, comparedAttempts } from './compared-attempts.ts';
import { storeComparison } from './store-comparison.ts';

const MOST_EARLIER_ANSWERS = 3000;
const QUEUE_WAIT_MS = 200;

interface Column {
  id: number;
  assignmentId: number;
  classId: number;
}

/** Compares the answers to one exercise of an assignment. After a restart it starts afresh. */
export function compareAnswers(services: Store & { grader: Grader }): JobStep {
  const { db, now, grader } = services;
  return async ({ subject }, signal) => {
    const column = await db
      .selectFrom('assignedExercises as assigned')
      .innerJoin('assignments', 'assignments.id', 'assignmentId')
      .select(['assigned.id', 'assignmentId', 'classId', 'exerciseId', 'versionId'])
      .where('assigned.id', '=', Number(subject))
      .$narrowType<{ exerciseId: number; versionId: number }>()
      .executeTakeFirst();
    if (!column) return 'done';
    const { id: assignedExerciseId, versionId } = column;
    const bundle = await readBundle(db, versionId);
    const comparedAt = now().toISOString();
    const own = await attemptsOf(db, column);
    const earlier = await earlierAttempts(db, column);

    const yieldToGrading = async (): Promise<void> => {
      while (grader.status().waiting > 0) await sleep(QUEUE_WAIT_MS, undefined, { signal });
      signal.throwIfAborted();
    };
    const entries: (Entry & { submissionId: string | null })[] = [];
    const unparsed: number[] = [];
    for (const [index, { id, submissionId, userId }] of [...own, ...earlier].entries()) {
      await yieldToGrading();
      const isOutside = index >= own.length;
      const files = await filesOf(db, submissionId);
      const prints = files && (await fingerprintAnswer(bundle, files));
      if (prints) entries.push({ prints, author: userId, isOutside, submissionId });
      else if (!isOutside) unparsed.push(id);
    }
    const answerCount = own.length - unparsed.length;
    const counts = { answerCount, earlierCount: entries.length - answerCount };
    const reference = await fingerprintAnswer(bundle, layoutOf(bundle).reference.files);
    entries.push({ prints: reference ?? [], isOutside: true, submissionId: null });

    await yieldToGrading();
    const ranking = await rankAnswers(bundle, { entries });
    signal.throwIfAborted();
    const attemptIds = JSON.stringify(own.map(({ id }) => id));
    const comparison = {
      assignedExerciseId,
      versionId,
      comparedAt,
      attemptIds,
      ...counts,
      unparsed,
    };
    const ids = entries.map(({ submissionId }) => submissionId);
    await storeComparison(services, comparison, ranking, ids);
    return 'done';
  };
}

async function attemptsOf(db: Database, column: Column): Promise<ComparedAttempt[]> {
  const [assignment] = await assignmentsOf(db, column.classId, column.assignmentId);
  return assignment ? comparedAttempts(db, assignment, column.id) : [];
}

/** At the same exercise, in the older classes of any of this class's owners. Newest class first. */
async function earlierAttempts(
  db: Database,
  { classId, exerciseId }: Column & { exerciseId: number },
): Promise<ComparedAttempt[]> {
  const owned = db
    .selectFrom('classStaff as here')
    .innerJoin('classStaff as there', 'there.userId', 'here.userId')
    .select('there.classId')
    .where(({ and }) =>
      and({ 'here.classId': classId, 'here.role': 'owner', 'there.role': 'owner' }),
    );
  const columns = await db
    .selectFrom('assignedExercises as assigned')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .select(['assigned.id', 'assignmentId', 'classId'])
    .where('exerciseId', '=', exerciseId)
    .where('classId', '<', classId)
    .where('classId', 'in', owned)
    .orderBy('classId', 'desc')
    .execute();
  const attempts: ComparedAttempt[] = [];
  for (const column of columns) {
    if (attempts.length < MOST_EARLIER_ANSWERS) attempts.push(...(await attemptsOf(db, column)));
  }
  return attempts.slice(0, MOST_EARLIER_ANSWERS);
}
