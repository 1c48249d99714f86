import { sql } from 'kysely';
import { Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';

const IS_UNSPENT = sql<boolean>`coalesce(tokens, 0) = 0`;

/** Counts and inserts in one statement, so that parallel requests can't share the last place. */
export async function reserveQuestion(store: Store, userId: string, cap: number): Promise<number> {
  const day = today(store);
  const { rows } = await sql<{ id: number }>`
    insert into liveQuestions (userId, day)
    select ${userId}, ${day}
    where (select count(*) from liveQuestions where userId = ${userId} and day = ${day}) < ${cap}
    returning id`.execute(store.db);
  if (!rows[0]) throw new Refusal('daily-cap-reached');
  return rows[0].id;
}

/** It shows in the count from now on, so a cancel has no figure left to change. */
export function noteReply(store: Store, id: number): Promise<void> {
  return spendQuestion(store, id, 0);
}

export async function spendQuestion({ db }: Store, id: number, tokens: number): Promise<void> {
  await db.updateTable('liveQuestions').set({ tokens }).where('id', '=', id).execute();
}

/** Gives a reservation back, unless it was spent. */
export async function releaseQuestion({ db }: Store, id: number): Promise<void> {
  await db.deleteFrom('liveQuestions').where('id', '=', id).where(IS_UNSPENT).execute();
}

/** Gives back the questions that were under way when the server last stopped. */
export async function releaseInterruptedQuestions({ db }: Store): Promise<void> {
  await db.deleteFrom('liveQuestions').where(IS_UNSPENT).execute();
}

/** Today's, without those that have had no reply yet. */
export async function countQuestions(store: Store, userId: string): Promise<number> {
  const { count } = await store.db
    .selectFrom('liveQuestions')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(({ and }) => and({ userId, day: today(store) }))
    .where('tokens', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

function today({ now }: Store): string {
  return now().toISOString().slice(0, 10);
}
