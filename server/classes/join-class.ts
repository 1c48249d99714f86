import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../base/actor.ts';
import { Refusal } from '../base/refusal.ts';
import { inTransaction, type Store } from '../base/store.ts';
import type { Class } from '../contract/index.ts';
import { visibleClasses } from './access.ts';
import { readClass } from './classes.ts';

/** Joining twice changes nothing, and staff who follow the link stay staff. */
export function joinClass(store: Store, actor: Actor, token: string): Promise<Class> {
  return inTransaction(store, async ({ db, now }) => {
    const { id: classId } = await findJoinLink(db, token);
    if ((await visibleClasses(db, actor, classId)).length === 0) {
      const { id: userId, name, email } = actor;
      await refuseIfBarred(db, classId, actor);
      await db
        .insertInto('classMembers')
        .values({ classId, userId, name, email, joinedAt: now().toISOString() })
        .onConflict((conflict) => conflict.doUpdateSet({ removed: 0 }))
        .execute();
    }
    return readClass(db, actor, classId);
  });
}

export function findJoinLink(db: Database, token: string): Promise<{ id: number; name: string }> {
  return db
    .selectFrom('classes')
    .select(['id', 'name'])
    .where(({ and }) => and({ joinToken: token, archived: 0 }))
    .executeTakeFirstOrThrow(() => new Refusal('link-expired'));
}

/** By address too, so that a new account is no way round. */
async function refuseIfBarred(db: Database, classId: number, { id, email }: Actor): Promise<void> {
  const barred = await db
    .selectFrom('classMembers')
    .select('id')
    .where(({ and }) => and({ classId, barred: 1 }))
    .where(({ or }) => or({ userId: id, email }))
    .executeTakeFirst();
  if (barred) throw new Refusal('removed-from-class');
}
