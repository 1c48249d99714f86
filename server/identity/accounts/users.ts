import { randomUUID } from 'node:crypto';
import { type SelectQueryBuilder, sql } from 'kysely';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import { OVERALL_BOARD, xpOf } from '../../../db/standings.ts';
import type { Tables } from '../../../db/tables.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import type { ManagedUser, Me, Page, User } from '../../contract/index.ts';
import { dropUnfinishedSignUp, waysIn } from './credentials.ts';

const COLUMNS = ['id', 'name', 'email', 'role', 'disabled'] as const;

/** An account with no way in yet, which is its owner's all the same. */
export async function createUser(
  store: Store,
  fields: Pick<User, 'name' | 'email' | 'role'>,
): Promise<Omit<User, 'xp'>> {
  await dropUnfinishedSignUp(store, fields.email);
  const createdAt = store.now().toISOString();
  return store.db
    .insertInto('users')
    .values({ id: randomUUID(), ...fields, createdAt, updatedAt: createdAt })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning(['id', 'name', 'email', 'role'])
    .executeTakeFirstOrThrow(() => new Refusal('email-taken'));
}

export async function findUser(
  db: Database,
  key: { id: string } | { email: string },
): Promise<ManagedUser> {
  const row = await db
    .selectFrom('users')
    .select(COLUMNS)
    .where(({ and }) => and(key))
    .executeTakeFirstOrThrow(notFound('user'));
  return { ...row, disabled: Boolean(row.disabled), xp: await xpOf(db, OVERALL_BOARD, row.id) };
}

export async function readMe(db: Database, id: string): Promise<Me> {
  const { onLeaderboards, emailVerified, mailNotices, ...row } = await db
    .selectFrom('users')
    .select([...COLUMNS, 'timeZone', 'language', 'onLeaderboards', 'emailVerified', 'mailNotices'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound('user'));
  return {
    ...row,
    onLeaderboards: Boolean(onLeaderboards),
    emailVerified: Boolean(emailVerified),
    mailNotices: Boolean(mailNotices),
    ...(await waysIn(db, id)),
    xp: await xpOf(db, OVERALL_BOARD, id),
  };
}

/** Notes that the user reads this address, if it is their account's. */
export async function markVerified(db: Database, id: string, email: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ emailVerified: 1 })
    .where(({ and }) => and({ id, email }))
    .execute();
}

export async function listUsers(
  db: Database,
  { search, limit, offset }: Page & { search: string },
): Promise<{ users: ManagedUser[]; total: number }> {
  // Every row comes back, match or not, since the server can pause only between rows.
  const isMatch = sql<number>`name || ' ' || email glob ${inAnyCase(search.trim())}`.as('isMatch');
  const all = await db.selectFrom('users').select(['id', isMatch]).orderBy('email').execute();
  const ids = all.filter((user) => user.isMatch).map(({ id }) => id);
  const rows = await db
    .selectFrom('users')
    .leftJoin('standings', (join) =>
      join.onRef('userId', '=', 'id').on('board', '=', OVERALL_BOARD),
    )
    .select([...COLUMNS, 'xp'])
    .where('id', 'in', listed<string>(JSON.stringify(ids.slice(offset, offset + limit))))
    .orderBy('email')
    .execute();
  const users = rows.map((row) => ({ ...row, disabled: Boolean(row.disabled), xp: row.xp ?? 0 }));
  return { users, total: ids.length };
}

/** A pattern for `glob`, since SQLite's `lower` and `like` know no É. No user is as long as the cut. */
function inAnyCase(text: string): string {
  const eitherCase = (one: string): string => `[${one.toLowerCase()}${one.toUpperCase()}]`;
  return `*${text.slice(0, 400).replace(/[\p{L}*?[]/gu, eitherCase)}*`;
}

export async function hasAdmin(db: Database): Promise<boolean> {
  const admins = db.selectFrom('users').where('role', '=', 'admin').where('disabled', '=', 0);
  return (await admins.select('id').executeTakeFirst()) !== undefined;
}

/** The ids of those who can act as the owner of a class or a course. */
export function activeTeachers(db: Database): SelectQueryBuilder<Tables, 'users', { id: string }> {
  return db
    .selectFrom('users')
    .select('id')
    .where('role', '!=', 'learner')
    .where('disabled', '=', 0);
}

/** A display name as strangers see it. Some people type their address as their name. */
export function publicName(name: string): string {
  return name.replace(/(?<=\S)@\S+\.\S+/g, '@…');
}
