import { mapGivingWay } from '../../../db/give-way.ts';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { visibleClasses } from '../../classes/access.ts';
import { type ComparedAnswer, REFERENCE, type SimilarPair } from '../../contract/index.ts';

const THE_REFERENCE: ComparedAnswer = {
  id: REFERENCE,
  from: 'reference',
  learner: null,
  receivedAt: null,
};

/**
 * Stored pairs, as this member of the class's staff may see them today. A pair is left out once one
 * of its learners is removed, or once the two have been merged into one.
 */
export async function describePairs(
  db: Database,
  actor: Actor,
  classId: number,
  pairs: { submissionId: string; otherId: string | null; score: number }[],
): Promise<SimilarPair[]> {
  const ids = JSON.stringify([...new Set(pairs.flatMap((one) => [one.submissionId, one.otherId]))]);
  const rows = await db
    .selectFrom('attempts')
    .innerJoin('classMembers as member', 'member.id', 'memberId')
    .innerJoin('classes', 'classes.id', 'member.classId')
    .select(['submissionId', 'memberId', 'receivedAt', 'classId'])
    .select(['member.name', 'classes.name as className'])
    .where('submissionId', 'in', listed<string>(ids))
    .where('member.removed', '=', 0)
    .execute();
  const attempts = new Map(rows.map((row) => [row.submissionId, row]));
  const taught = (await visibleClasses(db, actor)).filter(({ role }) => role !== 'learner');

  const describe = (id: string | null): ComparedAnswer | undefined => {
    if (id === null) return THE_REFERENCE;
    const attempt = attempts.get(id);
    if (!attempt) return undefined;
    const { name, className, receivedAt } = attempt;
    const learner = taught.some((one) => one.id === attempt.classId) ? { name, className } : null;
    const from = attempt.classId === classId ? 'class' : 'earlier-class';
    return { id, from, learner, receivedAt };
  };
  const described = await mapGivingWay(pairs, ({ submissionId, otherId, score }) => {
    const [a, b] = [describe(submissionId), describe(otherId)];
    const isOneLearner = attempts.get(submissionId)?.memberId === attempts.get(otherId)?.memberId;
    return a && b && !isOneLearner ? { a, b, score } : [];
  });
  return described.flat();
}
