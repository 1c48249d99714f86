import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { waysIn } from './credentials.ts';
import { type GuardedStore, requirePassword } from './passwords.ts';

const RECENT_MS = 60 * 60_000;

/** For what neither a token nor a browser left open yesterday must be able to do. */
export async function requireProofOfIdentity(
  services: GuardedStore,
  actor: Actor,
  password = '',
): Promise<void> {
  const { hasPassword } = await waysIn(services.db, actor.id);
  if (hasPassword) await requirePassword(services, actor, password);
  else await requireRecentSignIn(services, actor);
}

export async function requireRecentSignIn(
  { db, now }: Store,
  { sessionId }: Pick<Actor, 'sessionId'>,
): Promise<void> {
  if (!sessionId) throw new Refusal('session-required');
  await db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('createdAt', '>', new Date(now().getTime() - RECENT_MS).toISOString())
    .executeTakeFirstOrThrow(() => new Refusal('sign-in-again'));
}
