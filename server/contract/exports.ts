import { z } from 'zod';
import { classParams, idParam } from './classes.ts';
import type { Route } from './route.ts';

const exportOptionsSchema = z.object({
  format: z.enum(['csv', 'moodle', 'canvas']).default('csv'),
  /** For `csv`. Semicolons come with decimal commas, as French Excel expects. */
  separator: z.enum(['comma', 'semicolon']).default('comma'),
  /** For `moodle`: leaves out the learners that this column can't identify. */
  match: z.enum(['email', 'idNumber']).optional(),
  /** This one alone, even if it has not opened. */
  assignment: idParam.optional(),
  /** As in the gradebook. */
  search: z.string().default(''),
  /** `roster` leaves out those who only joined by the class's link. */
  learners: z.enum(['all', 'roster']).default('all'),
  /** What stands for no score. `zero-if-due` waits for the learner's own deadline. */
  missing: z.enum(['empty', 'zero-if-due', 'zero']).default('empty'),
  scale: z.enum(['points', 'percent']).default('points'),
});
export type ExportOptions = z.infer<typeof exportOptionsSchema>;

const namesSchema = z.array(z.string());

const exportPreviewSchema = z.object({
  learnerCount: z.int(),
  assignmentCount: z.int(),
  /** Learners whom the LMS could not find, or could take for another. */
  leftOut: namesSchema,
  /** Learners in the file whom Canvas must find by name. */
  foundByName: namesSchema,
  /** Learners in the file whose address no roster gave. Moodle stops at one that it doesn't know. */
  ownAddress: namesSchema,
  /** Assignments that are left out because they have not opened. */
  unopened: namesSchema,
  /** Assignments that are left out because their results are not released. */
  withheld: namesSchema,
  /** Assignments in the file with work that a rubric has yet to mark, or to mark again. */
  unmarked: namesSchema,
  /** One that was asked for by name, and whose unreleased marks the LMS may show. */
  shownEarly: namesSchema,
  /** Assignments that have not opened, and that Canvas will publish if it lacks them. */
  publishedEarly: namesSchema,
  /** Assignments with a mark that Moodle refuses by default. */
  aboveMaximum: namesSchema,
  /** Assignments whose column has another heading than their title. */
  renamed: z.array(z.object({ title: z.string(), heading: z.string() })),
  /** How many empty cells would each erase a mark in the LMS. */
  erasingCells: z.int(),
});
export type ExportPreview = z.infer<typeof exportPreviewSchema>;

const exportRequest = {
  method: 'get',
  access: 'learner',
  params: classParams,
  query: exportOptionsSchema,
} as const;

export const exportRoutes = {
  exportMarks: {
    ...exportRequest,
    summary: 'Download the marks of a class as a CSV: plain, for Moodle or for Canvas. For staff',
    path: '/api/classes/:class/export',
    download: 'text/csv',
    response: z.string(),
  },
  previewExport: {
    ...exportRequest,
    summary: 'Say what an export leaves out, and what its LMS would make of it. For staff',
    path: '/api/classes/:class/export/preview',
    response: exportPreviewSchema,
  },
} as const satisfies Record<string, Route>;
