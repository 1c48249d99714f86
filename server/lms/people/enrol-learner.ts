import type { Selectable } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { giveRow } from '../../classes/rosters/give-row.ts';
import type { Person } from './person.ts';

type Row = Selectable<Tables['classMembers']>;

/** Finds or makes this learner's row, and brings it back unless an owner removed it. It attaches no account. */
export async function enrolLearner(
  { db, now }: Store,
  classId: number,
  person: Person,
  userId: string | undefined,
): Promise<Row> {
  const { subject, name, email } = person;
  const row =
    (await findRow(db, classId, person, userId)) ??
    (await db
      .insertInto('classMembers')
      .values({ classId, name, email })
      .returningAll()
      .executeTakeFirstOrThrow());
  const enrolled = await db
    .updateTable('classMembers')
    .set({ name: person.isNamed ? name : row.name, email: email ?? row.email })
    .set({ fromRoster: 1, removed: row.barred })
    .where('id', '=', row.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await db
    .replaceInto('ltiMembers')
    .values({ classId, subject, memberId: row.id, seenAt: now().toISOString() })
    .execute();
  // The platform refused their marks for having left.
  if (row.removed && !row.barred) {
    await db
      .updateTable('ltiScores')
      .set({ outcome: 'unsure', reason: null })
      .where(({ and }) => and({ subject, outcome: 'refused' }))
      .where(
        'columnId',
        'in',
        db.selectFrom('ltiColumns').select('id').where('classId', '=', classId),
      )
      .execute();
  }
  return enrolled;
}

/** By subject, then by account. An address finds only a row of an imported roster that nobody has ever held. */
async function findRow(
  db: Database,
  classId: number,
  { subject, email }: Person,
  userId: string | undefined,
): Promise<Row | undefined> {
  const rows = db.selectFrom('classMembers').selectAll().where('classId', '=', classId);
  const named = db.selectFrom('ltiMembers').select('memberId').where('classId', '=', classId);
  const unheld = rows.where('joinedAt', 'is', null).where('id', 'not in', named);
  return (
    (await rows.where('id', '=', named.where('subject', '=', subject)).executeTakeFirst()) ??
    (await rows.where('userId', '=', userId ?? null).executeTakeFirst()) ??
    (await unheld.where('email', '=', email).executeTakeFirst())
  );
}

/** A merge lets its learner back in, which a second account in the LMS must not be a way to get. */
export async function giveRowKeepingRemoval(store: Store, actor: Actor, given: Row): Promise<void> {
  const { db } = store;
  const key = { classId: given.classId, userId: actor.id };
  const rows = db.selectFrom('classMembers').selectAll();
  const own = await rows.where(({ and }) => and(key)).executeTakeFirst();
  await giveRow(store, actor, given.id);
  if (!own) return;
  const barred = given.barred || own.barred;
  const removed = barred || (given.removed && own.removed);
  await db.updateTable('classMembers').set({ barred, removed }).where('id', '=', own.id).execute();
}
