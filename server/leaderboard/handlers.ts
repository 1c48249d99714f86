import type { leaderboardRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { readLeaderboard } from './read-leaderboard.ts';

export const leaderboardHandlers: Handlers<typeof leaderboardRoutes> = {
  getLeaderboard: (store, { actor, query }) => readLeaderboard(store, actor, query),
};
