import { randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { audit } from '../admin/audit.ts';
import type { User } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';
import { attachAccount } from '../rosters/claim-row.ts';
import { inTransaction, type Store } from '../services.ts';
import { dropUnfinishedSignUp, setPasswordHash } from './credentials.ts';
import { findLink, spendLink } from './links.ts';

export async function acceptInvitation(
  store: Store,
  token: string,
  { name, email, password }: { name: string; email: string; password: string },
): Promise<User> {
  const { role, email: invited } = await findLink(store, token);
  if (!role) throw new Refusal('invalid-request', 'This link does not create an account.');
  if (invited && invited !== email) {
    throw new Refusal('invalid-request', `This invitation is for ${invited}.`);
  }
  const passwordHash = await hashPassword(password);

  return inTransaction(store, async (store) => {
    const { purpose, memberId } = await spendLink(store, token);
    await dropUnfinishedSignUp(store, email);
    const user = { id: randomUUID(), name, email, role };
    const createdAt = store.now().toISOString();
    await store.db
      .insertInto('users')
      .values({ ...user, createdAt, updatedAt: createdAt })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(() => new Refusal('email-taken'));
    await setPasswordHash(store, user.id, passwordHash);
    if (memberId) await attachAccount(store, { ...user, askedAt: createdAt }, memberId);
    await audit(store, user, 'account-created', { user: email, role, link: purpose });
    return { ...user, xp: 0 };
  });
}
