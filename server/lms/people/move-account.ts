// Someone who had an account before the LMS made them one joins the two by signing in to both.
import { sql } from 'kysely';
import { awardOnce } from '../../../db/awards.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { eraseUser } from '../../identity/accounts/erase-user.ts';
import {
  lmsIdentitiesOf,
  opensOnlyByLms,
  raiseToInstructor,
} from '../../identity/accounts/lms-accounts.ts';
import { requireRecentSignIn } from '../../identity/accounts/require-proof.ts';
import { findUser } from '../../identity/accounts/users.ts';
import { type LmsStore, newSecret } from '../lms.ts';
import { giveRowKeepingRemoval } from './enrol-learner.ts';

/** Not an account with another way in, or with rights that no LMS gave it: moving it deletes it. */
export async function canMove(db: Database, user: Pick<Actor, 'id' | 'role'>): Promise<boolean> {
  const courses = db.selectFrom('courseMembers').select('courseId').where('userId', '=', user.id);
  const hasOwnRights = user.role === 'admin' || (await courses.executeTakeFirst());
  return !hasOwnRights && opensOnlyByLms(db, user.id);
}

export async function startMove({ db, lms }: LmsStore, actor: Actor): Promise<{ ticket: string }> {
  if (!(await canMove(db, actor))) throw new Refusal('cannot-move-account');
  const ticket = newSecret();
  lms.moves.set(ticket, actor.id);
  return { ticket };
}

export async function finishMove(store: LmsStore, actor: Actor, ticket: string): Promise<void> {
  const fromId = store.lms.moves.get(ticket);
  if (!fromId) throw new Refusal('launch-expired');
  // It adds a way in, which a browser that was left open must not be enough for.
  await requireRecentSignIn(store, actor);
  await inTransaction(store, async (store) => {
    const { db } = store;
    const from = await findUser(db, { id: fromId });
    if (from.id === actor.id || from.disabled || !(await canMove(db, from)))
      throw new Refusal('cannot-move-account');
    await refuseTwoPeople(db, from.id, actor.id);
    if (from.role === 'instructor') await raiseToInstructor(store, actor, actor.id);
    await moveClasses(store, from.id, actor);
    await moveWork(db, from.id, actor.id);
    const identities = db.updateTable('ltiIdentities').where('userId', '=', from.id);
    await identities.set({ userId: actor.id }).execute();
    await eraseUser(store, { ...from, askedAt: actor.askedAt });
    await audit(store, actor, 'lms-account-linked', {});
  });
  store.lms.moves.delete(ticket);
}

/** Two classmates would otherwise share a row, and the LMS would get its marks for both. */
async function refuseTwoPeople(db: Database, from: string, to: string): Promise<void> {
  const issuers = new Set((await lmsIdentitiesOf(db, to)).map(({ issuer }) => issuer));
  if ((await lmsIdentitiesOf(db, from)).some(({ issuer }) => issuers.has(issuer)))
    throw new Refusal('lms-already-linked');
}

async function moveClasses(store: Store, from: string, to: Actor): Promise<void> {
  const { db } = store;
  const rows = await db.selectFrom('classMembers').selectAll().where('userId', '=', from).execute();
  for (const row of rows) await giveRowKeepingRemoval(store, to, row);

  const roles = await db.selectFrom('classStaff').selectAll().where('userId', '=', from).execute();
  for (const role of roles) {
    const insert = db.insertInto('classStaff').values({ ...role, userId: to.id });
    await (role.role === 'owner' ? insert.orReplace() : insert.orIgnore()).execute();
  }
  // Nobody marks their own work.
  await db
    .updateTable('classMembers')
    .set({ removed: 1 })
    .where('userId', '=', to.id)
    .where(
      'classId',
      'in',
      db.selectFrom('classStaff').select('classId').where('userId', '=', to.id),
    )
    .execute();
}

async function moveWork(db: Database, from: string, userId: string): Promise<void> {
  await db
    .updateTable('submissions')
    .set({ userId, idempotencyKey: null })
    .where('userId', '=', from)
    .execute();
  await db
    .updateTable('comments')
    .set({ learnerId: userId })
    .where('learnerId', '=', from)
    .execute();
  await sql`insert into allowances select ${userId}, bytes, minute, sentInMinute from allowances
    where userId = ${from} on conflict do update set bytes = bytes + excluded.bytes`.execute(db);
  // The ledger can't be edited, so the XP is given anew.
  const awards = await db
    .selectFrom('solves')
    .innerJoin('awards', 'awards.id', 'awardId')
    .select(['awards.exerciseId', 'submissionId', 'xp', 'awardedAt'])
    .where('solves.userId', '=', from)
    .orderBy('awards.id')
    .execute();
  for (const award of awards) await awardOnce(db, { ...award, userId });
  // Where both accounts have the same row, the one that stays keeps its own.
  for (const table of ['drafts', 'examDrafts', 'openedHints', 'liveQuestions'] as const) {
    await sql`update or ignore ${sql.table(table)} set userId = ${userId} where userId = ${from}`.execute(
      db,
    );
  }
}
