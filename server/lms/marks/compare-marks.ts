// No mark is stored, and many things can move one. So nothing tells us of a change: we compare the
// marks as they are now with what we last sent.
import type { Database } from '../../../db/open-database.ts';
import { readResults } from '../../classes/assignments/marks.ts';
import { membersAwaitingResults } from '../../classes/exams/left-working.ts';
import { type Assignment, awaitsRelease } from '../../contract/index.ts';

export interface ComparedMark {
  subject: string;
  member: { id: number; name: string };
  /** Null where a mark that we sent is to be taken back. */
  score: number | null;
  points: number;
  state: 'sent' | 'waiting' | 'refused';
  reason: string | null;
  /** The timestamp of the last try, of this mark or an earlier one. */
  sentAt: string | null;
}

/** Every mark that belongs in a column, or one learner's. None do while results are withheld. */
export async function compareMarks(
  db: Database,
  column: { id: number; classId: number },
  assignment: Assignment,
  time: string,
  subject?: string,
): Promise<ComparedMark[]> {
  if (awaitsRelease(assignment)) return [];
  const named = await db
    .selectFrom('ltiMembers as named')
    .innerJoin('classMembers as member', 'member.id', 'named.memberId')
    .leftJoin('ltiScores as last', (join) =>
      join.onRef('last.subject', '=', 'named.subject').on('columnId', '=', column.id),
    )
    .select([
      'named.subject',
      'member.id',
      'name',
      'score',
      'points',
      'outcome',
      'reason',
      'sentAt',
    ])
    .where(({ and }) =>
      and({ 'named.classId': column.classId, 'named.subject': subject, removed: 0 }),
    )
    .execute();
  const only = subject === undefined ? undefined : named[0]?.id;
  const awaiting = await membersAwaitingResults(db, assignment, time, only);
  const rows = named.filter(({ id }) => !awaiting.has(id));
  const resultOf = await readResults(
    db,
    assignment,
    rows.map(({ id }) => id),
  );
  const { points } = assignment;

  return rows.flatMap(({ subject, id, name, sentAt, ...last }) => {
    // No platform takes a score out of 0.
    const score = points > 0 ? resultOf(id).score : null;
    if (score === null && sentAt === null) return [];
    const isSame = score === last.score && (score === null || points === last.points);
    const state =
      !isSame || last.outcome === 'unsure'
        ? 'waiting'
        : last.outcome === 'taken'
          ? 'sent'
          : 'refused';
    const reason = state === 'refused' ? last.reason : null;
    return { subject, member: { id, name }, score, points, state, reason, sentAt };
  });
}
