import { z } from 'zod';
import { idParam } from './classes.ts';
import type { Route } from './route.ts';

const lmsIdSchema = z.string().trim().min(1).max(255);
export const lmsUrlSchema = z.url({ protocol: /^https?$/ }).max(2000);

export const platformFieldsSchema = z.object({
  issuer: lmsIdSchema,
  clientId: lmsIdSchema,
  /** With none, every deployment of the client id is accepted. */
  deploymentIds: z.array(lmsIdSchema).max(1000),
  authUrl: lmsUrlSchema,
  tokenUrl: lmsUrlSchema,
  jwksUrl: lmsUrlSchema,
  /** Whom a request for a token is addressed to, if not `tokenUrl`. */
  audience: lmsIdSchema.nullable().default(null),
  /** Where its rosters and gradebooks are, if not at the origin of an address above. */
  serviceOrigins: z.array(lmsUrlSchema).max(20).default([]),
});
export type PlatformFields = z.infer<typeof platformFieldsSchema>;

const platformChangeSchema = platformFieldsSchema.extend({
  /** Agrees that a new issuer is the same LMS, and so gets the accounts of the old one. */
  sameLms: z.boolean().optional(),
});
export type PlatformChange = z.infer<typeof platformChangeSchema>;

const platformSchema = platformFieldsSchema.extend({ id: z.int() });
export type Platform = z.infer<typeof platformSchema>;

const lmsSetupSchema = z.object({
  /** What an LMS asks for when the tool is added by hand. */
  addresses: z.object({
    login: z.string(),
    launch: z.string(),
    keys: z.string(),
    canvas: z.string(),
  }),
  platforms: z.array(platformSchema.extend({ classCount: z.int() })),
  /** Of the key that we sign with. Null until it is first needed. */
  keyCreatedAt: z.iso.datetime().nullable(),
});
export type LmsSetup = z.infer<typeof lmsSetupSchema>;

const platformParams = z.object({ platform: idParam });

// A platform says who is signing in, so whatever sets one up is closed to API tokens. Removing one,
// or replacing our key, lets nobody in.
export const lmsPlatformRoutes = {
  getLmsSetup: {
    summary: 'List the LTI platforms, and the addresses that they need',
    method: 'get',
    path: '/api/lms',
    access: 'admin',
    response: lmsSetupSchema,
  },
  issueLmsRegistration: {
    summary: 'Make a one-time URL by which an LMS registers itself',
    method: 'post',
    path: '/api/lms/registrations',
    access: 'admin',
    sessionOnly: true,
    statuses: [201],
    response: z.object({ url: z.string(), expiresAt: z.iso.datetime() }),
  },
  addLmsPlatform: {
    summary: 'Register an LTI platform by hand',
    method: 'post',
    path: '/api/lms/platforms',
    access: 'admin',
    sessionOnly: true,
    body: platformFieldsSchema,
    statuses: [201],
    response: platformSchema,
  },
  changeLmsPlatform: {
    summary: 'Replace the details of an LTI platform',
    method: 'put',
    path: '/api/lms/platforms/:platform',
    access: 'admin',
    sessionOnly: true,
    params: platformParams,
    body: platformChangeSchema,
    response: platformSchema,
  },
  removeLmsPlatform: {
    summary: 'Remove an LTI platform. Its accounts, classes and marks stay',
    method: 'delete',
    path: '/api/lms/platforms/:platform',
    access: 'admin',
    params: platformParams,
    response: z.object({}),
  },
  rotateLmsKey: {
    summary: 'Sign LTI messages with a new key from now on',
    method: 'post',
    path: '/api/lms/keys',
    access: 'admin',
    response: z.object({}),
  },
} as const satisfies Record<string, Route>;
