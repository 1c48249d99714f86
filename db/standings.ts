import type { Database } from './open-database.ts';

export const OVERALL_BOARD = 'overall';

export interface Standing {
  userId: string;
  name: string;
  xp: number;
  rank: number;
}

/** The top of a board. Equal XP shares a rank, and who reached it first is listed first. */
export async function topStandings(
  db: Database,
  board: string,
  limit: number,
): Promise<Standing[]> {
  const rows = await db
    .selectFrom('standings')
    .innerJoin('users', 'users.id', 'standings.userId')
    .select(['userId', 'name', 'xp'])
    .where('board', '=', board)
    .where('ranked', '=', 1)
    .where('xp', '>', 0)
    .orderBy('xp', 'desc')
    .orderBy('reachedAt')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ xp }) => xp === row.xp) + 1 }));
}

export async function xpOf(db: Database, board: string, userId: string): Promise<number> {
  const standing = await db
    .selectFrom('standings')
    .select('xp')
    .where('userId', '=', userId)
    .where('board', '=', board)
    .executeTakeFirst();
  return standing?.xp ?? 0;
}

/** A user's row on a board, however far down. Undefined for those who are not ranked. */
export async function standingOf(
  db: Database,
  board: string,
  userId: string,
): Promise<Standing | undefined> {
  const user = await db
    .selectFrom('rankedUsers')
    .select('name')
    .where('id', '=', userId)
    .executeTakeFirst();
  if (!user) return undefined;
  const xp = await xpOf(db, board, userId);
  const { ahead } = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('learners').as('ahead'))
    .where('board', '=', board)
    .where('xp', '>', xp)
    .executeTakeFirstOrThrow();
  return { userId, name: user.name, xp, rank: (ahead ?? 0) + 1 };
}
