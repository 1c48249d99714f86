import type { Request, Response } from 'express';
import { findTokenOwner, TOKEN_PREFIX } from '../api-tokens/api-tokens.ts';
import { type Access, type Role, roleSchema } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../services.ts';
import type { Auth } from './create-auth.ts';
import { findSessionOwner } from './session-owner.ts';

/** The signed-in user on whose authority a use case runs. */
export interface Actor {
  id: string;
  name: string;
  email: string;
  role: Role;
  /** When their request had wholly arrived. Openings and deadlines are judged by it. */
  askedAt: string;
  /** The client's network address, as far as `--trust-proxy` lets us see. */
  address?: string;
  /** If they came with an API token and not a session. */
  tokenName?: string;
}
type Caller = Omit<Actor, 'askedAt'>;

/** The role is read afresh for each request, so that a change applies at once. */
export async function identify(
  store: Store,
  auth: Auth,
  request: Request,
  response: Response,
): Promise<Caller | undefined> {
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const user = bearer?.startsWith(TOKEN_PREFIX)
    ? await findTokenOwner(store, bearer)
    : await findSessionOwner(store.db, auth, request, response);
  return user && { ...user, address: request.ip };
}

export function requireAccess(actor: Caller | undefined, access: Access): void {
  if (access === 'visitor') return;
  if (!actor) throw new Refusal('sign-in-required');
  const roles = roleSchema.options;
  if (roles.indexOf(actor.role) < roles.indexOf(access)) throw new Refusal('forbidden');
}
