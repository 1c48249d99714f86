import { z } from 'zod';
import { emailSchema, languageSchema, linkParams } from './accounts.ts';
import { classParams } from './classes.ts';
import type { Route } from './route.ts';

export type MailKind =
  'password-reset' | 'verification' | 'invitation' | 'roster-link' | 'marks' | 'reply' | 'test';

export const mailSchema = z.object({
  id: z.int(),
  kind: z.string(),
  address: z.string(),
  status: z.enum(['waiting', 'sent', 'refused', 'dropped']),
  /** What the mail server, or the network, said. */
  reason: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type Mail = z.infer<typeof mailSchema>;

/** What became of each unclaimed row. */
const rosterMailSchema = z.object({
  queued: z.int(),
  noAddress: z.int(),
  /** It was sent a link in the last day, or its address has had its share of mail. */
  alreadySent: z.int(),
});
export type RosterMail = z.infer<typeof rosterMailSchema>;

/** For a reader who has no account, or whose account names no language. */
const language = languageSchema.default('en');

export const mailRoutes = {
  askForReset: {
    summary: 'Have a reset link mailed. The answer is the same whether or not the account exists',
    method: 'post',
    path: '/api/password-resets',
    access: 'visitor',
    body: z.object({ email: emailSchema, language }),
    statuses: [202],
    response: z.object({}),
  },
  askForVerification: {
    summary: 'Have a link mailed that verifies your address',
    method: 'post',
    path: '/api/me/verification',
    access: 'learner',
    statuses: [202],
    response: z.object({}),
  },
  verifyAddress: {
    summary: 'Verify your address with the link that was mailed to it',
    method: 'post',
    path: '/api/links/:token/verification',
    access: 'learner',
    params: linkParams,
    response: z.object({}),
  },
  mailClaimLinks: {
    summary: 'Mail a one-time link to each unclaimed row but an LMS’s. For staff',
    method: 'post',
    path: '/api/classes/:class/claim-links/mail',
    access: 'learner',
    params: classParams,
    body: z.object({ language }),
    statuses: [202],
    response: rosterMailSchema,
  },
  sendTestMail: {
    summary: 'Send a mail now, and say what the mail server answered',
    method: 'post',
    path: '/api/mail/tests',
    access: 'admin',
    body: z.object({ email: emailSchema, language }),
    response: mailSchema.pick({ status: true, reason: true }),
  },
  listFailedMail: {
    summary: 'List the latest 200 mails that were refused or are being tried again',
    method: 'get',
    path: '/api/mail/failures',
    access: 'admin',
    response: z.object({ mails: z.array(mailSchema) }),
  },
} as const satisfies Record<string, Route>;
