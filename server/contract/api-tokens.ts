import { z } from 'zod';
import { nameSchema } from './accounts.ts';
import type { Route } from './route.ts';

const apiTokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
});
export type ApiToken = z.infer<typeof apiTokenSchema>;

const newApiTokenSchema = z.object({
  name: nameSchema,
  /** Null for a token that lasts until it is revoked. */
  lifetimeDays: z.int().min(1).max(3650).nullable().default(90),
});
export type NewApiToken = z.infer<typeof newApiTokenSchema>;

const apiTokensSchema = z.object({ tokens: z.array(apiTokenSchema) });

export const apiTokenRoutes = {
  listApiTokens: {
    summary: 'List your API tokens',
    method: 'get',
    path: '/api/me/tokens',
    access: 'instructor',
    response: apiTokensSchema,
  },
  createApiToken: {
    summary: 'Make an API token. Only this answer has its secret',
    method: 'post',
    path: '/api/me/tokens',
    access: 'instructor',
    sessionOnly: true,
    body: newApiTokenSchema,
    statuses: [201],
    response: apiTokenSchema.extend({ token: z.string() }),
  },
  revokeApiToken: {
    summary: 'Revoke one of your API tokens, and list the rest',
    method: 'delete',
    path: '/api/me/tokens/:id',
    access: 'instructor',
    params: z.object({ id: z.string() }),
    response: apiTokensSchema,
  },
} as const satisfies Record<string, Route>;
