import { z } from 'zod';
import { assignmentParams } from './assignments.ts';
import { classMemberSchema, classParams } from './classes.ts';
import { termsSchema } from './coursework.ts';
import { MAX_MINUTES, MAX_TIME_FACTOR, sittingSchema } from './exam-rules.ts';
import { marksHeaders } from './mark-changes.ts';
import { memberParams } from './members.ts';
import type { Route } from './route.ts';

const sittingsSchema = z.object({
  /** Every learner of the class, by name. */
  learners: z.array(
    termsSchema.pick({ state: true, opensAt: true, deadline: true, sitting: true }).extend({
      member: classMemberSchema,
      /** Added for this learner alone. */
      extraMinutes: z.int(),
      /** The last draft that reached the server while their time ran. */
      savedAt: z.iso.datetime().nullable(),
    }),
  ),
});
export type Sittings = z.infer<typeof sittingsSchema>;

const unfinishedSchema = z.object({
  id: z.int(),
  title: z.string(),
  /** How many learners it is open for. */
  openCount: z.int(),
  /** The names of those whose clock is running. */
  sitting: z.array(z.string()),
  /** Whether it has opened for anyone, and its results await their release. */
  isWithheld: z.boolean(),
});
export type Unfinished = z.infer<typeof unfinishedSchema>;

const addedMinutesSchema = z.object({
  /** A negative number takes back minutes that were added. */
  minutes: z.int().min(-MAX_MINUTES).max(MAX_MINUTES),
  /** By default everyone, even those who have yet to start. */
  members: z.array(z.int()).min(1).max(10_000).optional(),
});
export type AddedMinutes = z.infer<typeof addedMinutesSchema>;

export const sittingRoutes = {
  startSitting: {
    summary: 'Start your clock. A second call gives the same sitting, and needs no code',
    method: 'post',
    path: '/api/classes/:class/assignments/:assignment/sittings',
    access: 'learner',
    params: assignmentParams,
    body: z.object({ accessCode: z.string().max(1000).optional() }),
    statuses: [201],
    response: sittingSchema,
  },
  getSitting: {
    summary: 'Read your clock',
    method: 'get',
    path: '/api/classes/:class/assignments/:assignment/sittings/me',
    access: 'learner',
    params: assignmentParams,
    response: sittingSchema,
  },
  listSittings: {
    summary: 'See who has started, their time left and their last save. For the staff of the class',
    method: 'get',
    path: '/api/classes/:class/assignments/:assignment/sittings',
    access: 'learner',
    params: assignmentParams,
    response: sittingsSchema,
  },
  previewArchiving: {
    summary: 'List the assignments that archiving a class would cut short. For its owners',
    method: 'get',
    path: '/api/classes/:class/archiving',
    access: 'learner',
    params: classParams,
    response: z.object({ unfinished: z.array(unfinishedSchema) }),
  },
  addMinutes: {
    summary: 'Add minutes for some learners, or for all. For the staff of the class',
    method: 'post',
    path: '/api/classes/:class/assignments/:assignment/minutes',
    access: 'learner',
    params: assignmentParams,
    headers: marksHeaders,
    body: addedMinutesSchema,
    response: sittingsSchema,
  },
  setTimeFactor: {
    summary: 'Give a learner more time in every exam of the class. For its staff',
    method: 'put',
    path: '/api/classes/:class/members/:member/time-factor',
    access: 'learner',
    params: memberParams,
    headers: marksHeaders,
    body: z.object({ timeFactor: z.number().min(1).max(MAX_TIME_FACTOR) }),
    response: classMemberSchema,
  },
} as const satisfies Record<string, Route>;
