import { z } from 'zod';
import type { Route } from './route.ts';

const entrySchema = z.object({ rank: z.int(), name: z.string(), xp: z.int(), isMe: z.boolean() });
export type LeaderboardEntry = z.infer<typeof entrySchema>;

const leaderboardSchema = z.object({
  /** The first learners that have XP. Equal XP shares a rank. */
  entries: z.array(entrySchema),
  /** The caller's row, wherever it stands. Null for a visitor and for staff. */
  me: entrySchema.nullable(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

export const leaderboardRoutes = {
  getLeaderboard: {
    summary: 'Rank the learners by XP',
    method: 'get',
    path: '/api/leaderboard',
    access: 'visitor',
    query: z.object({ limit: z.coerce.number<number>().int().min(1).max(100).default(50) }),
    response: leaderboardSchema,
  },
} as const satisfies Record<string, Route>;
