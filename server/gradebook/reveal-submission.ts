import type { Actor } from '../accounts/actor.ts';
import { findClassAs } from '../classes/access.ts';
import type { RevealedSubmission } from '../contract/index.ts';
import { testTitlesOf } from '../exercises/read-exercise.ts';
import { readBundle } from '../exercises/versions.ts';
import { notFound } from '../refusal.ts';
import type { Services } from '../services.ts';
import { whileWorkersLast } from '../submissions/while-workers-last.ts';

/** Staff see what was submitted to their class's assignments, and no other work of a learner's. */
export async function revealSubmission(
  { db, grader }: Services,
  actor: Actor,
  classId: number,
  submissionId: string,
): Promise<RevealedSubmission> {
  await findClassAs(db, actor, classId, 'assistant');
  const { code, verdict, versionId, gradedVersionId } = await db
    .selectFrom('attempts')
    .innerJoin('classMembers', 'classMembers.id', 'attempts.memberId')
    .innerJoin('submissions', 'submissions.id', 'attempts.submissionId')
    .leftJoin('gradings', 'gradings.id', 'submissions.gradingId')
    .select(['code', 'verdict', 'submissions.versionId', 'gradings.versionId as gradedVersionId'])
    .where(({ and }) => and({ classId, 'submissions.id': submissionId }))
    .executeTakeFirstOrThrow(notFound('submission'));
  const bundle = await readBundle(db, gradedVersionId ?? versionId);
  const { tests = [] } = (await whileWorkersLast(grader, grader.outline(bundle))) ?? {};
  return {
    code,
    verdict: verdict ? JSON.parse(verdict) : null,
    tests: tests.map(({ name, line, source = '' }) => ({ name, line, source })),
    testTitles: testTitlesOf(bundle.manifest),
  };
}
