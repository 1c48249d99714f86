import { z } from 'zod';
import { assignmentParams, assignmentSchema } from './assignments.ts';
import { classParams, idParam } from './classes.ts';
import { columnSchema } from './columns.ts';
import { commentSchema, noteSchema } from './comments.ts';
import { CELL, cellParams, cellSchema } from './gradebook.ts';
import { marksHeaders } from './mark-changes.ts';
import type { Route } from './route.ts';
import { markingSchema, rubricSchema } from './rubrics.ts';

/** How long a marker keeps a learner's work, unless they ask again. */
export const HOLD_MINUTES = 10;

const rubricChangeSchema = rubricSchema.extend({
  /** The rubric as the caller read it. If it has changed since, the answer is `edit-conflict`. */
  from: rubricSchema.nullable().optional(),
});
export type RubricChange = z.infer<typeof rubricChangeSchema>;

const markingChangeSchema = markingSchema.extend({
  /** What the caller read in the cell. If it has changed since, the answer is `edit-conflict`. */
  from: z
    .object({
      rubric: rubricSchema.nullable(),
      marking: markingSchema.nullable(),
      counted: z.int().nullable(),
    })
    .optional(),
});
export type MarkingChange = z.infer<typeof markingChangeSchema>;

const sheetRowSchema = z.object({
  member: z.int(),
  name: z.string(),
  /** Stands for the name. Each column shuffles its learners in a way of its own. */
  number: z.int(),
  section: z.string().nullable(),
  /** `outdated` where another attempt has come to count since the marking. */
  state: z.enum(['no-work', 'unmarked', 'marked', 'outdated']),
  /** The name of another marker who has this work open. */
  heldBy: z.string().nullable(),
});
export type SheetRow = z.infer<typeof sheetRowSchema>;

const sheetSchema = z.object({
  assignment: assignmentSchema,
  column: columnSchema,
  /** By name, without the caller's own row. */
  rows: z.array(sheetRowSchema),
  /** What markers have written in this column, the most used first. */
  earlierComments: z.array(z.string()),
});
export type MarkingSheet = z.infer<typeof sheetSchema>;

const progressSchema = z.object({ id: z.int(), marked: z.int(), left: z.int() });
export type MarkingProgress = z.infer<typeof progressSchema>;

export function markingProgressOf(rows: Pick<SheetRow, 'state'>[]): Omit<MarkingProgress, 'id'> {
  const marked = rows.filter(({ state }) => state === 'marked').length;
  return { marked, left: rows.filter(needsMarking).length };
}

export function needsMarking({ state }: Pick<SheetRow, 'state'>): boolean {
  return state === 'unmarked' || state === 'outdated';
}

const nextWorkSchema = z.object({
  section: z.string().optional(),
  /** A learner to pass over, and to go on from. */
  after: z.int().optional(),
  order: z.enum(['name', 'number']).default('name'),
});
export type NextWork = z.infer<typeof nextWorkSchema>;

const requestSchema = z.object({
  member: z.object({ id: z.int(), name: z.string() }),
  assignment: z.object({ id: z.int(), title: z.string() }),
  column: columnSchema.pick({ id: true, title: true }),
  /** The learner's open messages about it, oldest first. */
  comments: z.array(commentSchema),
});
export type OpenRequest = z.infer<typeof requestSchema>;
const requestsSchema = z.object({ requests: z.array(requestSchema) });

const replySchema = z.object({ text: noteSchema, secondLook: z.boolean().default(false) });
export type Reply = z.infer<typeof replySchema>;

/** `exercise` is the id of a column. */
const columnParams = classParams.extend({ exercise: idParam });
export type ColumnParams = z.infer<typeof columnParams>;
const COLUMN = '/api/classes/:class/marking/:exercise';
const ofColumn = { access: 'learner', params: columnParams } as const;
const ofCell = { access: 'learner', params: cellParams } as const;

export const markingRoutes = {
  saveRubric: {
    ...ofColumn,
    summary: 'Give a column its rubric, or change it for everyone. For the owners of the class',
    method: 'put',
    path: `${COLUMN}/rubric`,
    headers: marksHeaders,
    body: rubricChangeSchema,
    response: columnSchema,
  },
  removeRubric: {
    ...ofColumn,
    summary: 'Remove an exercise’s rubric, if nobody is marked by it. For the owners of the class',
    method: 'delete',
    path: `${COLUMN}/rubric`,
    headers: marksHeaders,
    response: columnSchema,
  },
  getMarkingProgress: {
    summary: 'Count the work that is marked and left to mark in each column. For staff',
    method: 'get',
    path: '/api/classes/:class/assignments/:assignment/marking',
    access: 'learner',
    params: assignmentParams,
    response: z.object({ columns: z.array(progressSchema) }),
  },
  getMarkingSheet: {
    ...ofColumn,
    summary: 'List whose work is marked in a column, and the comments to reuse. For staff',
    method: 'get',
    path: COLUMN,
    response: sheetSchema,
  },
  saveMarking: {
    ...ofCell,
    summary: 'Mark a learner’s work by the rubric. For staff',
    method: 'put',
    path: `${CELL}/marking`,
    headers: marksHeaders,
    body: markingChangeSchema,
    response: cellSchema,
  },
  removeMarking: {
    ...ofCell,
    summary: 'Make a learner’s work unmarked again. For staff',
    method: 'delete',
    path: `${CELL}/marking`,
    headers: marksHeaders,
    response: cellSchema,
  },
  takeNextWork: {
    ...ofColumn,
    summary: 'Hold the next work that needs marking and that no other marker has. For staff',
    method: 'post',
    path: `${COLUMN}/next`,
    body: nextWorkSchema,
    response: z.object({ member: z.int().nullable() }),
  },
  holdWork: {
    ...ofCell,
    summary: `Keep a learner’s work from other markers for ${HOLD_MINUTES} minutes. For staff`,
    method: 'put',
    path: `${CELL}/hold`,
    body: z.object({ takeOver: z.boolean().default(false) }),
    /** With a name, that marker has the work, and the caller has not. */
    response: z.object({ heldBy: z.string().nullable() }),
  },
  sendReply: {
    ...ofColumn,
    summary: 'Reply to the staff about one of your marks, or ask for a second look',
    method: 'post',
    path: '/api/classes/:class/coursework/:exercise/replies',
    body: replySchema,
    statuses: [201],
    response: commentSchema,
  },
  listRequests: {
    summary: 'List the replies and requests that await an answer, oldest first. For staff',
    method: 'get',
    path: '/api/classes/:class/requests',
    access: 'learner',
    params: classParams,
    response: requestsSchema,
  },
  closeRequest: {
    summary:
      'Close a learner’s reply or request, and their earlier ones, with no answer. For staff',
    method: 'post',
    path: `${CELL}/comments/:comment/close`,
    access: 'learner',
    params: cellParams.extend({ comment: idParam }),
    response: cellSchema,
  },
} as const satisfies Record<string, Route>;
