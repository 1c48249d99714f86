import type { Insertable } from 'kysely';
import type { Database } from './open-database.ts';
import type { Tables } from './tables.ts';

/** Adds the award to the ledger, unless one already stands for this learner and exercise. */
export async function awardOnce(db: Database, award: Insertable<Tables['awards']>): Promise<void> {
  const solve = await db
    .selectFrom('solves')
    .select('awardId')
    .where('userId', '=', award.userId)
    .where('exerciseId', '=', award.exerciseId)
    .executeTakeFirst();
  if (!solve) await db.insertInto('awards').values(award).execute();
}

/** The XP that a submission earned, if it is the one that solved its exercise. */
export async function xpEarnedBy(db: Database, submissionId: string): Promise<number | undefined> {
  const award = await db
    .selectFrom('awards')
    .innerJoin('solves', 'solves.awardId', 'awards.id')
    .select('xp')
    .where('submissionId', '=', submissionId)
    .executeTakeFirst();
  return award?.xp;
}
