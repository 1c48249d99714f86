import { sql } from 'kysely';
import type { Database } from './open-database.ts';

export const OVERALL_BOARD = 'overall';

export interface Standing {
  userId: string;
  name: string;
  xp: number;
  rank: number;
}

interface View {
  board: string;
  limit: number;
  userId: string | undefined;
}

interface Ranking {
  top: Standing[];
  own: Standing | undefined;
  /** How many have XP. */
  total: number;
}

/** A board's name, as the view `awardBoards` spells it. */
export function boardOf(courseId: number | undefined, monday: string | undefined): string {
  const scope = courseId === undefined ? OVERALL_BOARD : `course:${courseId}`;
  return monday ? `${scope}@${monday}` : scope;
}

export async function ranking(db: Database, { board, limit, userId }: View): Promise<Ranking> {
  return {
    top: await topStandings(db, board, limit),
    own: userId ? await standingOf(db, board, userId) : undefined,
    total: await countAbove(db, board, 0),
  };
}

/** Members come and go, and a class is small, so it is ranked at each reading. */
export async function classRanking(db: Database, view: View, classId: number): Promise<Ranking> {
  const staff = db.selectFrom('classStaff').select('userId').where('classId', '=', classId);
  const rows = await db
    .selectFrom('classMembers')
    // SQLite keeps the order of a cross join. Left to choose, it starts from every learner.
    .crossJoin('rankedUsers')
    .leftJoin('standings', (join) =>
      join.onRef('standings.userId', '=', 'rankedUsers.id').on('board', '=', view.board),
    )
    .select(['rankedUsers.id as userId', 'rankedUsers.name'])
    .select(sql<number>`coalesce(xp, 0)`.as('xp'))
    .select(sql<number>`rank() over (order by coalesce(xp, 0) desc)`.as('rank'))
    .whereRef('rankedUsers.id', '=', 'classMembers.userId')
    .where(({ and }) => and({ classId, removed: 0 }))
    .where('rankedUsers.id', 'not in', staff)
    .orderBy('rank')
    .orderBy('reachedAt')
    .execute();
  const scorers = rows.filter(({ xp }) => xp > 0);
  const own = rows.find(({ userId }) => userId === view.userId);
  return { top: scorers.slice(0, view.limit), own, total: scorers.length };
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
  return { userId, name: user.name, xp, rank: (await countAbove(db, board, xp)) + 1 };
}

async function countAbove(db: Database, board: string, xp: number): Promise<number> {
  const { ahead } = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('learners').as('ahead'))
    .where('board', '=', board)
    .where('xp', '>', xp)
    .executeTakeFirstOrThrow();
  return ahead ?? 0;
}
