import { randomUUID } from 'node:crypto';
import type { Store } from '../services.ts';

/** Stores a hash from better-auth's `hashPassword` where its sign-in looks for it. */
export async function setPasswordHash(
  { db, now }: Store,
  userId: string,
  password: string,
): Promise<void> {
  const updatedAt = now().toISOString();
  const account = { userId, accountId: userId, providerId: 'credential' } as const;
  await db
    .insertInto('credentials')
    .values({ id: randomUUID(), ...account, password, createdAt: updatedAt, updatedAt })
    .onConflict((conflict) => conflict.doUpdateSet({ password, updatedAt }))
    .execute();
}

/** Tokens go too: whoever had the account may have made one to keep it. */
export async function signOutEverywhere({ db }: Store, userId: string): Promise<void> {
  await db.deleteFrom('sessions').where('userId', '=', userId).execute();
  await db.deleteFrom('apiTokens').where('userId', '=', userId).execute();
}
