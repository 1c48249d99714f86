import type { Database } from './open-database.ts';
import { lookup, precompiled } from './precompiled.ts';

type NewAward = Record<'userId' | 'submissionId' | 'awardedAt', string> &
  Record<'exerciseId' | 'xp', number>;

/** Adds the award to the ledger, unless one already stands for this learner and exercise. */
export async function awardOnce(db: Database, award: NewAward): Promise<void> {
  if (await isSolved(db, award.userId, award.exerciseId)) return;
  await addAward(db, award);
}

export async function isSolved(db: Database, userId: string, exerciseId: number): Promise<boolean> {
  return (await solvesOf(db, { userId, exerciseId })).length > 0;
}

/** The XP that a submission earned, if it is the one that solved its exercise. */
export async function xpEarnedBy(db: Database, submissionId: string): Promise<number | undefined> {
  return (await awardsFor(db, { submissionId }))[0]?.xp;
}

const addAward = precompiled((db, { userId, exerciseId, submissionId, xp, awardedAt }: NewAward) =>
  db.insertInto('awards').values({ userId, exerciseId, submissionId, xp, awardedAt }),
);

const solvesOf = lookup((db, key: { userId: string; exerciseId: number }) =>
  db
    .selectFrom('solves')
    .select('awardId')
    .where(({ and }) => and({ ...key })),
);

const awardsFor = lookup((db, { submissionId }: { submissionId: string }) =>
  db
    .selectFrom('awards')
    .innerJoin('solves', 'solves.awardId', 'awards.id')
    .select('xp')
    .where('submissionId', '=', submissionId),
);
