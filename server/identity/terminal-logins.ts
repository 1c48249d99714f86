// The device flow of RFC 8628: a terminal asks for a token, and someone approves it in a browser.
// better-auth's own ends in a session, which would open the whole account to the terminal.
import { hash, randomBytes, randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Actor } from '../base/actor.ts';
import { Refusal } from '../base/refusal.ts';
import { siteUrl } from '../base/settings.ts';
import type { Store } from '../base/store.ts';
import type { StartedLogin } from '../contract/index.ts';
import { createApiToken } from './api-tokens.ts';

const LIFETIME_MS = 10 * 60_000;
/** A lecture hall may share one address. */
const MAX_FOR_AN_ADDRESS = 1000;
const MAX_IN_ALL = 20_000;
/** With no vowel, a code spells no word and has no letter that looks like a digit. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
/** A term, and its resits. */
const TOKEN_DAYS = 180;

interface Login {
  name: string;
  userCode: string;
  deviceHash: string;
  expiresAtMs: number;
  isAnswered: boolean;
  granted?: { token: string; owner: string } | 'refused';
}

/** In memory, so that a visitor's request writes nothing to the database. */
export interface Logins {
  byCode: LRUCache<string, Login>;
  countByAddress: LRUCache<string, number>;
}

type Services = Store & { logins: Logins };

export function createLogins(): Logins {
  const limits = { max: MAX_IN_ALL, ttl: LIFETIME_MS, noUpdateTTL: true };
  return { byCode: new LRUCache(limits), countByAddress: new LRUCache(limits) };
}

export async function startLogin(
  { db, now, logins }: Services,
  name: string,
  address = '',
): Promise<StartedLogin> {
  const count = logins.countByAddress.get(address) ?? 0;
  if (count >= MAX_FOR_AN_ADDRESS) {
    throw new Refusal('visitor-limit', 'Too many sign-ins from this address. Wait ten minutes.');
  }
  logins.countByAddress.set(address, count + 1);

  const letters = Array.from({ length: 8 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  const userCode = `${letters.slice(0, 4)}-${letters.slice(4)}`;
  const deviceCode = randomBytes(32).toString('base64url');
  const deviceHash = hash('sha256', deviceCode);
  const expiresAtMs = now().getTime() + LIFETIME_MS;
  logins.byCode.set(letters, { name, userCode, deviceHash, expiresAtMs, isAnswered: false });
  const url = `${await siteUrl(db)}/device?code=${userCode}`;
  return { deviceCode, userCode, url, intervalSeconds: 1 };
}

export async function answerLogin(
  services: Services,
  actor: Actor,
  userCode: string,
  approve: boolean,
): Promise<void> {
  const login = findUnanswered(services, userCode);
  login.isAnswered = true;
  if (!approve) return void (login.granted = 'refused');
  try {
    const wanted = { name: login.name, scope: 'work', lifetimeDays: TOKEN_DAYS } as const;
    const { token } = await createApiToken(services, actor, wanted);
    login.granted = { token, owner: actor.name };
  } catch (error) {
    // They can revoke a token to make room, and approve again.
    login.isAnswered = false;
    throw error;
  }
}

/** It can be asked again until the code expires, since an answer can be lost. */
export function collectLogin(
  services: Services,
  userCode: string,
  deviceCode: string,
): { token: string; owner: string } | null {
  const { deviceHash, granted } = findLogin(services, userCode);
  if (hash('sha256', deviceCode) !== deviceHash) throw new Refusal('link-expired');
  if (granted === 'refused') throw new Refusal('forbidden', 'The sign-in was refused.');
  return granted ?? null;
}

export function findUnanswered(services: Services, userCode: string): Login {
  const login = findLogin(services, userCode);
  if (login.isAnswered) throw new Refusal('link-expired');
  return login;
}

function findLogin({ logins, now }: Services, userCode: string): Login {
  const login = logins.byCode.get(userCode.toUpperCase().replace(/[\s-]/g, ''));
  if (!login || login.expiresAtMs <= now().getTime()) throw new Refusal('link-expired');
  return login;
}
