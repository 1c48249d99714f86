import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { applyMerge } from '../merges/merge-members.ts';
import { planMerge } from '../merges/plan-merge.ts';

/**
 * Makes the row the actor's, and spends its links. If they have a row in the class already, the two
 * become one, which lets them back in. Call it in a transaction, once it is known that they may have it.
 */
export async function giveRow(store: Store, actor: Actor, id: number): Promise<void> {
  const { db, now } = store;
  const rows = db.selectFrom('classMembers').selectAll();
  const { classId, userId, joinedAt } = await rows.where('id', '=', id).executeTakeFirstOrThrow();
  const own = await rows.where(({ and }) => and({ classId, userId: actor.id })).executeTakeFirst();
  const update = db.updateTable('classMembers').where('id', '=', id);
  await db.deleteFrom('links').where('memberId', '=', id).execute();
  if (own) {
    await update.set({ userId: null }).execute();
    await applyMerge(store, actor, await planMerge(db, classId, [id, own.id]));
  } else {
    await update
      .set({ userId: actor.id, joinedAt: userId ? joinedAt : now().toISOString() })
      .execute();
  }
}
