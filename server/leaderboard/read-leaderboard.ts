import type { Database } from '../../db/open-database.ts';
import { OVERALL_BOARD, standingOf, type Standing, topStandings } from '../../db/standings.ts';
import type { Actor } from '../accounts/actor.ts';
import type { Leaderboard, LeaderboardEntry } from '../contract/index.ts';

export async function readLeaderboard(
  db: Database,
  actor: Actor | undefined,
  limit: number,
): Promise<Leaderboard> {
  const toEntry = ({ userId, ...standing }: Standing): LeaderboardEntry => ({
    ...standing,
    isMe: userId === actor?.id,
  });
  const top = await topStandings(db, OVERALL_BOARD, limit);
  const own = actor && (await standingOf(db, OVERALL_BOARD, actor.id));
  return { entries: top.map(toEntry), me: own ? toEntry(own) : null };
}
