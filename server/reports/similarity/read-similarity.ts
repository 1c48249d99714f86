import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeIds } from '../../base/stored-json.ts';
import { findClassAs } from '../../classes/access.ts';
import { findAssignment } from '../../classes/assignments/assignments-of.ts';
import type {
  Assignment,
  AssignmentParams,
  ComparedAnswer,
  Comparison,
  Similarity,
  SimilarPair,
} from '../../contract/index.ts';
import { comparedAttempts } from './compared-attempts.ts';
import { describePairs } from './describe-pairs.ts';

/** Pairs at least this alike join their answers into a group. */
const GROUP_SCORE = 0.7;

export async function readSimilarity(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<Similarity> {
  await findClassAs(db, actor, params.class, 'assistant');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const exercises: Similarity['exercises'] = [];
  for (const { id, title } of assignment.exercises) {
    const job = await db
      .selectFrom('jobs')
      .select('failures')
      .where(({ and }) => and({ kind: 'similarity', subject: String(id) }))
      .executeTakeFirst();
    exercises.push({
      id,
      title,
      job: job ? (job.failures > 0 ? 'retrying' : 'running') : null,
      comparison: await readComparison(db, actor, params.class, assignment, id),
    });
  }
  return { exercises };
}

async function readComparison(
  db: Database,
  actor: Actor,
  classId: number,
  assignment: Assignment,
  assignedExerciseId: number,
): Promise<Comparison | null> {
  const row = await db
    .selectFrom('comparisons')
    .selectAll()
    .where('assignedExerciseId', '=', assignedExerciseId)
    .executeTakeFirst();
  if (!row) return null;
  const stored = await db
    .selectFrom('similarPairs')
    .select(['submissionId', 'otherId', 'score'])
    .where('assignedExerciseId', '=', assignedExerciseId)
    .orderBy('score', 'desc')
    .execute();
  const unparsed = await db
    .selectFrom('attempts')
    .innerJoin('classMembers as member', 'member.id', 'memberId')
    .select('member.name')
    .where(({ and }) => and({ assignedExerciseId, 'member.removed': 0 }))
    .where('submissionId', 'is not', null)
    .where('attempts.id', 'in', decodeIds(row.unparsed))
    .execute();
  const compared = new Set(decodeIds(row.attemptIds));
  const answers = await comparedAttempts(db, assignment, assignedExerciseId);
  const pairs = await describePairs(db, actor, classId, stored);
  return {
    ...row,
    isTooShort: Boolean(row.isTooShort),
    unparsed: unparsed.map(({ name }) => name),
    changedCount: answers.filter(({ id }) => !compared.has(id)).length,
    groups: groupsOf(pairs),
    pairs,
  };
}

function groupsOf(pairs: SimilarPair[]): ComparedAnswer[][] {
  const groups = new Map<string, ComparedAnswer[]>();
  for (const { a, b } of pairs.filter(({ score }) => score >= GROUP_SCORE)) {
    const [first, second] = [groups.get(a.id) ?? [a], groups.get(b.id) ?? [b]];
    if (first === second) continue;
    // The smaller moves, so that no answer moves often.
    const [larger, smaller] = first.length >= second.length ? [first, second] : [second, first];
    for (const answer of smaller) larger.push(answer);
    for (const { id } of [a, b, ...smaller]) groups.set(id, larger);
  }
  return [...new Set(groups.values())]
    .filter(({ length }) => length > 2)
    .sort((first, second) => second.length - first.length);
}
