import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { findLink } from '../../identity/accounts/links.ts';
import { visibleClasses } from '../access.ts';
import { giveRow } from './give-row.ts';

interface Claim {
  id: number;
  name: string;
  classId: number;
  className: string;
}

export function claimRow(store: Store, actor: Actor, token: string): Promise<Claim> {
  return inTransaction(store, async (store) =>
    attachAccount(store, actor, (await findLink(store, token)).memberId),
  );
}

export async function readClaim(store: Store, token: string): Promise<Claim> {
  return findClaim(store.db, (await findLink(store, token)).memberId);
}

/** Gives the account a roster's row, if it may claim one. Call it in a transaction. */
export async function attachAccount(
  store: Store,
  actor: Actor,
  memberId: number | null,
): Promise<Claim> {
  const { db } = store;
  const claim = await findClaim(db, memberId);
  const { id, classId } = claim;
  const [known] = await visibleClasses(db, actor, classId);
  // An instructor who tries a link must not use it up.
  if (known && known.role !== 'learner') throw new Refusal('staff-cannot-claim');
  const own = await db
    .selectFrom('classMembers')
    .select('fromRoster')
    .where(({ and }) => and({ classId, userId: actor.id }))
    .executeTakeFirst();
  if (own?.fromRoster) throw new Refusal('already-on-roster');

  await giveRow(store, actor, id);
  return claim;
}

/**
 * Makes the row unclaimed again. What its account submitted goes to a removed row of that account's
 * own: the next holder neither gains nor spends by it, and it counts again if its author returns.
 */
export async function detachAccount(db: Database, memberId: number): Promise<void> {
  const holder = await db
    .selectFrom('classMembers')
    .innerJoin('users', 'users.id', 'userId')
    .select(['classId', 'users.id as userId', 'users.name', 'users.email', 'joinedAt'])
    .where('classMembers.id', '=', memberId)
    .executeTakeFirst();
  const unclaimed = { userId: null, joinedAt: null };
  await db.updateTable('classMembers').set(unclaimed).where('id', '=', memberId).execute();
  if (!holder) return;

  const own = await db
    .insertInto('classMembers')
    .values({ ...holder, removed: 1 })
    .returning('id')
    .executeTakeFirstOrThrow();
  const submitted = db.selectFrom('submissions').select('id').where('userId', '=', holder.userId);
  await db
    .updateTable('attempts')
    .set({ memberId: own.id })
    .where('memberId', '=', memberId)
    .where('submissionId', 'in', submitted)
    .execute();
  await db
    .updateTable('sittings')
    .set({ memberId: own.id })
    .where('memberId', '=', memberId)
    .execute();
}

function findClaim(db: Database, memberId: number | null): Promise<Claim> {
  return db
    .selectFrom('classMembers as member')
    .innerJoin('classes', 'classes.id', 'classId')
    .select(['member.id', 'member.name', 'classId'])
    .select('classes.name as className')
    .where('member.id', '=', memberId)
    .where('userId', 'is', null)
    .where(({ and }) => and({ removed: 0, archived: 0 }))
    .executeTakeFirstOrThrow(() => new Refusal('link-expired'));
}
