import { z } from 'zod';
import type { Route } from './route.ts';

export const GRADING_KINDS = ['run', 'submission'] as const;
export type GradingKind = (typeof GRADING_KINDS)[number];

export const JOB_KINDS = [
  'regrade',
  'lost-attempt',
  'mail',
  'class-mail',
  'results-notice',
  'similarity',
  'exam-drafts',
  'late-release',
  'lms-course',
  'lms-marks',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

const wallsSchema = z.record(z.string(), z.boolean());

const statusSchema = z.object({
  queue: z.object({
    /** Jobs waiting for a worker. Once there are `depth`, runs are refused. */
    waiting: z.int(),
    depth: z.int(),
    /** Stored submissions with no verdict yet, and how long the oldest has waited. */
    ungraded: z.int(),
    oldestMs: z.number(),
  }),
  workers: z.int(),
  busy: z.int(),
  /** Which of the sandbox's protections are in force on every worker. */
  walls: wallsSchema,
  /** Only with `--redis`. A machine whose `version` is not this one is refused. */
  remote: z
    .object({
      connected: z.boolean(),
      version: z.string(),
      machines: z.array(
        z.object({
          name: z.string(),
          version: z.string(),
          workers: z.int(),
          busy: z.int(),
          walls: wallsSchema,
        }),
      ),
    })
    .optional(),
  /** From receipt to verdict, over the last 15 minutes and 1,000 jobs of a kind at most. */
  latency: z.array(
    z.object({
      kind: z.enum(GRADING_KINDS),
      count: z.int(),
      medianMs: z.number().nullable(),
      p95Ms: z.number().nullable(),
      maxMs: z.number().nullable(),
    }),
  ),
  /** Stored background work. `retrying` is the part of `waiting` that has failed. */
  jobs: z.array(
    z.object({
      kind: z.enum(JOB_KINDS),
      waiting: z.int(),
      retrying: z.int(),
      /** Of the one that has failed most often. */
      lastError: z.string().nullable(),
    }),
  ),
  diskFreeBytes: z.number(),
});
export type Status = z.infer<typeof statusSchema>;

export const monitoringRoutes = {
  getStatus: {
    summary: 'Read the state of the queue, the workers and the sandbox',
    method: 'get',
    path: '/api/status',
    access: 'admin',
    response: statusSchema,
  },
  getMetrics: {
    summary: 'Read Prometheus metrics, as an admin or with the metrics token as a bearer token',
    method: 'get',
    path: '/metrics',
    access: 'visitor',
    headers: z.object({ authorization: z.string().optional() }),
    download: 'text/plain; version=0.0.4',
    response: z.string(),
  },
} as const satisfies Record<string, Route>;
