import { z } from 'zod';
import { linkParams } from './accounts.ts';
import { issuedLinkSchema } from './admin.ts';
import { classParams, idParam } from './classes.ts';
import { marksHeaders } from './mark-changes.ts';
import { rosterMappingSchema, rosterReadingSchema } from './roster-columns.ts';
import type { Route } from './route.ts';

export const ROSTER_LIMITS = {
  fileBytes: 5_000_000,
  inflatedBytes: 20_000_000,
  rows: 10_000,
  cellLength: 200,
};

/** Why a row is left out. Pages translate these; a command prints them as they are. */
export const ROW_CAUSES = {
  'no-name': 'It has no name.',
  'bad-email': '“{{value}}” is not an e-mail address.',
  'rounded-id': 'A spreadsheet rounded the id to {{value}}. Format its column as text.',
  'too-long': 'A cell has more than {{value}} characters.',
  'extra-cells': 'It has more cells than the header. Put quotes round any that holds a separator.',
  conflict: 'Row {{row}} has the same “{{value}}”, with other details.',
  'other-learner': '“{{value}}” belongs to another learner of this class.',
  namesakes: 'Several learners have this name. Add an e-mail address or an id.',
  'unknown-role': 'Its role is “{{value}}”. Say whether that is a learner’s.',
  duplicate: 'It repeats row {{row}}.',
  'same-learner': 'It is the learner of row {{row}}, which gets its details.',
  'test-student': 'It is Canvas’s test student.',
  staff: 'Its role is “{{value}}”.',
  'on-staff': 'They are on the staff of this class.',
  'not-a-learner': 'It is a heading, a total or a note.',
};
type CauseCode = keyof typeof ROW_CAUSES;

const causeSchema = z.object({
  code: z.enum(Object.keys(ROW_CAUSES) as CauseCode[]),
  params: z.object({ value: z.string().optional(), row: z.int().optional() }),
});
export type RowCause = z.infer<typeof causeSchema>;

const outcomeSchema = z.enum(['bad', 'skipped', 'added', 'updated', 'restored', 'unchanged']);
export const ROW_OUTCOMES = outcomeSchema.options;

const rosterRowSchema = z.object({
  /** Its line in a text file, or its row in a sheet, from 1. */
  row: z.int(),
  name: z.string(),
  email: z.string().optional(),
  identifiers: z.record(z.string(), z.string()),
  outcome: outcomeSchema,
  /** For a bad or a skipped row. */
  cause: causeSchema.optional(),
  /** For a row that renames a learner. */
  previousName: z.string().optional(),
  /** For a row that corrects an address. */
  previousEmail: z.string().optional(),
  /** Another learner of the class who may be the same person. They stay two until they are merged. */
  twin: z.object({ name: z.string(), email: z.string().nullish() }).optional(),
});
export type RosterRow = z.infer<typeof rosterRowSchema>;

const rosterSchema = rosterReadingSchema.extend({
  rows: z.array(rosterRowSchema),
  /** Headers, as the file spells them. */
  usedColumns: z.array(z.string()),
  ignoredColumns: z.array(z.string()),
  /** A workbook's other sheets that look like rosters too. They are not read. */
  ignoredSheets: z.array(z.string()),
});
export type Roster = z.infer<typeof rosterSchema>;

const rosterUpload = {
  method: 'post',
  access: 'learner',
  params: classParams,
  query: rosterMappingSchema,
  upload: 'application/octet-stream',
  maxBodyBytes: ROSTER_LIMITS.fileBytes,
  response: rosterSchema,
} as const;

export const rosterRoutes = {
  previewRoster: {
    ...rosterUpload,
    summary: 'Say what importing a CSV or xlsx roster would do, and save nothing. For owners',
    path: '/api/classes/:class/roster/preview',
  },
  importRoster: {
    ...rosterUpload,
    summary: 'Import the good rows of a CSV or xlsx roster. For owners',
    path: '/api/classes/:class/roster',
    headers: marksHeaders,
  },
  issueClaimLinks: {
    summary: 'Make a one-time link for each unclaimed row but an LMS’s, as a CSV. For staff',
    method: 'post',
    path: '/api/classes/:class/claim-links',
    access: 'learner',
    params: classParams,
    /** `reissue` cancels the links given out before. */
    body: z.object({ reissue: z.boolean() }),
    download: 'text/csv',
    statuses: [201],
    response: z.string(),
  },
  reissueClaimLink: {
    summary: 'Replace the links of one row. For staff; for owners if it detaches an account',
    method: 'post',
    path: '/api/classes/:class/members/:member/claim-link',
    access: 'learner',
    params: classParams.extend({ member: idParam }),
    headers: marksHeaders,
    /** `detach` takes a claimed row from its account, whose attempts go with it. */
    body: z.object({ detach: z.boolean() }),
    statuses: [201],
    response: issuedLinkSchema,
  },
  getClaim: {
    summary: 'Read which row of which class a link claims',
    method: 'get',
    path: '/api/links/:token/claim',
    access: 'visitor',
    params: linkParams,
    response: z.object({ classId: z.int(), className: z.string(), name: z.string() }),
  },
  claimRow: {
    summary: 'Claim a row of a roster for the caller',
    method: 'post',
    path: '/api/links/:token/claim',
    access: 'learner',
    params: linkParams,
    response: z.object({ classId: z.int() }),
  },
} as const satisfies Record<string, Route>;

/** Whether importing the row adds or alters a learner. */
export function isChange({ outcome, cause }: RosterRow): boolean {
  return !cause && outcome !== 'unchanged';
}
