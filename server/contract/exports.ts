import { z } from 'zod';
import { type ClassMember, classParams } from './classes.ts';
import type { Route } from './route.ts';

const exportOptionsSchema = z.object({
  format: z.enum(['csv', 'moodle', 'canvas']).default('csv'),
  /** For `csv`. Semicolons come with decimal commas, as French Excel expects. */
  separator: z.enum(['comma', 'semicolon']).default('comma'),
  /** For `moodle`: leaves out the learners that this column can't identify. */
  match: z.enum(['email', 'idNumber']).optional(),
});
export type ExportOptions = z.infer<typeof exportOptionsSchema>;

export const exportRoutes = {
  exportMarks: {
    summary: 'Download the marks of a class as a CSV: plain, for Moodle or for Canvas. For staff',
    method: 'get',
    path: '/api/classes/:class/export',
    access: 'learner',
    params: classParams,
    query: exportOptionsSchema,
    download: 'text/csv',
    response: z.string(),
  },
} as const satisfies Record<string, Route>;

/** Moodle's ID number and Canvas's SIS User ID are both the school's own number. */
export function schoolIdOf({ identifiers }: ClassMember): string | undefined {
  return identifiers.idNumber ?? identifiers.sisUserId;
}

/** The learners that the LMS could not identify. */
export function unmatchedMembers(
  members: ClassMember[],
  { format, match }: Partial<ExportOptions>,
): ClassMember[] {
  if (format === 'canvas') {
    return members.filter((one) => {
      const { canvasId, sisLoginId, username } = one.identifiers;
      return !(canvasId ?? sisLoginId ?? username ?? schoolIdOf(one));
    });
  }
  if (format !== 'moodle' || !match) return [];
  if (match === 'idNumber') return members.filter((one) => !schoolIdOf(one));
  // An account's address is unverified, so it must not write to the marks of a roster's learner.
  const listed = new Set(members.filter((one) => one.fromRoster).map((one) => one.email));
  return members.filter(({ email, fromRoster }) => !email || (!fromRoster && listed.has(email)));
}
