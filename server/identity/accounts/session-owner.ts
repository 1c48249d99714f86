import { createHmac, timingSafeEqual } from 'node:crypto';
import { parseCookies } from 'better-auth/cookies';
import { fromNodeHeaders } from 'better-auth/node';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { type Database, isStorageError } from '../../../db/open-database.ts';
import { lookup } from '../../../db/precompiled.ts';
import { roleSchema, type User } from '../../contract/index.ts';
import type { Auth } from './create-auth.ts';

type Owner = Pick<User, 'id' | 'name' | 'email' | 'role'> & { sessionId: string };

/** The secret that each cookie was found to be signed with. Its session is still read each time. */
const signers = new LRUCache<string, string>({ max: 5000 });

const ownersOf = lookup((db, session: { token: string; renewalDueAt: string }) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'userId')
    .select(['users.id', 'name', 'email', 'role', 'sessions.id as sessionId'])
    .where('token', '=', session.token)
    .where('expiresAt', '>', session.renewalDueAt)
    .where('disabled', '=', 0),
);

export async function findSessionOwner(
  db: Database,
  auth: Auth,
  request: Request,
  response: Response,
): Promise<Owner | undefined> {
  const { cookie } = request.headers;
  if (!cookie) return undefined;
  return (await ofFreshSession(db, auth, cookie)) ?? askBetterAuth(auth, request, response);
}

/** The usual case in one query. better-auth's own answer costs more than the rest of an autosave. */
async function ofFreshSession(
  db: Database,
  auth: Auth,
  cookie: string,
): Promise<Owner | undefined> {
  const { authCookies, secret, sessionConfig } = await auth.$context;
  const signed = parseCookies(cookie).get(authCookies.sessionToken.name) ?? '';
  const [token = ''] = signed.split('.');
  if (!isSignedWith(secret, token, signed)) return undefined;

  const freshMs = (sessionConfig.expiresIn - sessionConfig.updateAge) * 1000;
  const renewalDueAt = new Date(Date.now() + freshMs).toISOString();
  return (await ownersOf(db, { token, renewalDueAt }))[0];
}

function isSignedWith(secret: string, token: string, signed: string): boolean {
  if (signers.get(signed) === secret) return true;
  const signature = createHmac('sha256', secret).update(token).digest('base64');
  const [given, expected] = [Buffer.from(signed), Buffer.from(`${token}.${signature}`)];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return false;
  signers.set(signed, secret);
  return true;
}

/** It renews a session that is due, and clears the cookie of one that has ended. */
async function askBetterAuth(
  auth: Auth,
  request: Request,
  response: Response,
): Promise<Owner | undefined> {
  const call = { headers: fromNodeHeaders(request.headers), returnHeaders: true } as const;
  const { headers, response: session } = await auth.api.getSession(call).catch((error: unknown) => {
    // A session that is due for renewal still holds while the disk is full.
    if (!isStorageError(error)) throw error;
    return auth.api.getSession({ ...call, query: { disableRefresh: true } });
  });
  for (const renewed of headers.getSetCookie()) response.append('Set-Cookie', renewed);
  if (!session || session.user.disabled) return undefined;
  const { id, name, email, role } = session.user;
  return { id, name, email, role: roleSchema.parse(role), sessionId: session.session.id };
}
