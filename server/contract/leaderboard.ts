import { z } from 'zod';
import type { Route } from './route.ts';

const entrySchema = z.object({ rank: z.int(), name: z.string(), xp: z.int(), isMe: z.boolean() });
export type LeaderboardEntry = z.infer<typeof entrySchema>;

const leaderboardSchema = z.object({
  /** The first learners that have XP. Equal XP shares a rank. */
  entries: z.array(entrySchema),
  /** The caller's row, wherever it stands. Null for a visitor, staff and those who opted out. */
  me: entrySchema.nullable(),
  /** How many learners have XP on this board. */
  total: z.int(),
  /** When a weekly board starts afresh: on Monday, at midnight UTC. */
  endsAt: z.iso.datetime().optional(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const leaderboardQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(100).default(50),
  period: z.enum(['all-time', 'week']).default('all-time'),
  /** Counts only the XP of this course. */
  course: z.string().optional(),
  /** Ranks only the learners of this class. For them and for its staff. */
  class: z.coerce.number<number>().int().optional(),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuery>;

export const leaderboardRoutes = {
  getLeaderboard: {
    summary: 'Rank the learners by XP',
    method: 'get',
    path: '/api/leaderboard',
    access: 'visitor',
    query: leaderboardQuery,
    response: leaderboardSchema,
  },
} as const satisfies Record<string, Route>;
