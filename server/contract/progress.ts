import { z } from 'zod';
import { verdictSchema } from '../../grader/schemas/verdict.ts';
import { meSchema, nameSchema, PASSWORD_LENGTH } from './accounts.ts';
import { courseworkSchema } from './assignments.ts';
import { classMemberSchema, timeZoneSchema } from './classes.ts';
import { exerciseSummarySchema, titledSchema } from './courses.ts';
import { draftSchema } from './drafts.ts';
import { exerciseParams } from './exercises.ts';
import type { Route } from './route.ts';

const placeSchema = z.object({ course: z.string(), slug: z.string() });

const streakSchema = z.object({
  /** Days in a row with a submission, up to today or yesterday. */
  current: z.int(),
  longest: z.int(),
  includesToday: z.boolean(),
});
export type Streak = z.infer<typeof streakSchema>;

const momentumSchema = z.object({
  xp: z.int(),
  level: z.object({ number: z.int(), fromXp: z.int(), nextXp: z.int() }),
  streak: streakSchema,
  /** In the learner's time zone, as are all days here. */
  today: z.iso.date(),
  /** The days of the last 53 weeks that had a submission, oldest first. */
  activity: z.array(z.object({ day: z.iso.date(), submissions: z.int() })),
});
export type Momentum = z.infer<typeof momentumSchema>;

const progressSchema = momentumSchema.extend({
  /** The exercise last worked on or, if that is solved, the next one that is not. */
  resume: exerciseSummarySchema
    .extend({ course: titledSchema, workedOnAt: z.iso.datetime().nullable() })
    .nullable(),
  /** The unsolved exercises that have a draft or a submission. */
  started: z.array(placeSchema),
});
export type Progress = z.infer<typeof progressSchema>;

const badgeSchema = z.object({
  id: z.enum(['first-pass', 'first-try', 'comeback', 'unaided', 'week', 'chapter', 'course']),
  /** It is earned once `count` reaches `goal`. */
  count: z.int(),
  goal: z.int(),
});
export type Badge = z.infer<typeof badgeSchema>;

const profileSchema = momentumSchema.extend({ solvedCount: z.int(), badges: z.array(badgeSchema) });
export type Profile = z.infer<typeof profileSchema>;

const pastSubmissionSchema = z.object({
  id: z.string(),
  receivedAt: z.iso.datetime(),
  /** Null until it is graded. */
  status: verdictSchema.shape.status.nullable(),
});
const historySchema = z.object({ submissions: z.array(pastSubmissionSchema), total: z.int() });
export type SubmissionHistory = z.infer<typeof historySchema>;

const solutionsSchema = z.object({
  /** The caller's last submission that passed. */
  own: z.string(),
  /** Null while an instructor holds it back. */
  reference: z.string().nullable(),
});
export type Solutions = z.infer<typeof solutionsSchema>;

const accountChangeSchema = z
  .object({ name: nameSchema, timeZone: timeZoneSchema, onLeaderboards: z.boolean() })
  .partial()
  .strict();
export type AccountChange = z.infer<typeof accountChangeSchema>;

const exportSchema = z.object({
  exportedAt: z.iso.datetime(),
  account: meSchema.extend({ createdAt: z.string() }),
  courses: z.array(z.object({ course: z.string(), role: z.string() })),
  drafts: z.array(
    placeSchema.extend(draftSchema.pick({ code: true, savedAt: true, setAside: true }).shape),
  ),
  submissions: z.array(
    placeSchema.extend({
      id: z.string(),
      receivedAt: z.iso.datetime(),
      code: z.string(),
      verdict: verdictSchema.nullable(),
    }),
  ),
  /** `knownAs` is what the class's roster says of the learner. */
  classes: z.array(
    z.object({
      name: z.string(),
      knownAs: classMemberSchema.pick({ name: true, email: true, identifiers: true }),
      assignments: z.array(courseworkSchema),
    }),
  ),
  awards: z.array(placeSchema.extend({ xp: z.int(), awardedAt: z.iso.datetime() })),
  openedHints: z.array(placeSchema.extend({ position: z.int(), openedAt: z.iso.datetime() })),
});
export type AccountExport = z.infer<typeof exportSchema>;

export const progressRoutes = {
  getProgress: {
    summary: 'Read your level, your streak and where you left off',
    method: 'get',
    path: '/api/me/progress',
    access: 'learner',
    response: progressSchema,
  },
  getProfile: {
    summary: 'Read your level, your streak, your activity and your badges',
    method: 'get',
    path: '/api/me/profile',
    access: 'learner',
    response: profileSchema,
  },
  listSubmissions: {
    summary: 'List your submissions to an exercise, newest first',
    method: 'get',
    path: '/api/courses/:course/exercises/:slug/submissions',
    access: 'learner',
    params: exerciseParams,
    query: z.object({
      limit: z.coerce.number<number>().int().min(1).max(100).default(50),
      offset: z.coerce.number<number>().int().min(0).default(0),
    }),
    response: historySchema,
  },
  getSolutions: {
    summary: 'Read the reference solution beside your own, once you have passed',
    method: 'get',
    path: '/api/courses/:course/exercises/:slug/solutions',
    access: 'learner',
    params: exerciseParams,
    response: solutionsSchema,
  },
  changeAccount: {
    summary: 'Change your display name, your time zone, or whether you are ranked',
    method: 'patch',
    path: '/api/me',
    access: 'learner',
    body: accountChangeSchema,
    response: meSchema,
  },
  exportAccount: {
    summary: 'Download your data',
    method: 'get',
    path: '/api/me/export',
    access: 'learner',
    response: exportSchema,
  },
  deleteAccount: {
    summary: 'Delete your account for good. Marks in a class stay with that class',
    method: 'post',
    path: '/api/me/deletion',
    access: 'learner',
    body: z.object({ password: z.string().max(PASSWORD_LENGTH.max) }),
    response: z.object({}),
  },
} as const satisfies Record<string, Route>;
