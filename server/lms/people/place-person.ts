// Gives someone the place in a class that their role in the LMS calls for. Call these in a transaction.
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { audit, type Operator } from '../../base/audit.ts';
import type { Store } from '../../base/store.ts';
import { classesOwnedAlone } from '../../classes/owned-alone.ts';
import { storeStaffRole } from '../../classes/staff.ts';
import type { StaffRole, StopReason } from '../../contract/index.ts';
import { raiseToInstructor } from '../../identity/accounts/lms-accounts.ts';
import { enrolLearner, giveRowKeepingRemoval } from './enrol-learner.ts';
import type { Person } from './person.ts';

/** Returns what keeps them out of the class, if anything does. */
export async function placeAtLaunch(
  store: Store,
  actor: Actor,
  classId: number,
  person: Person,
): Promise<StopReason | undefined> {
  const { db } = store;
  const { role } = person;
  const staffRole = role === 'learner' ? null : role;
  if (await placeOnStaff(store, actor, classId, actor, staffRole)) return undefined;
  if (!role) return 'no-role';
  const archived = db.selectFrom('classes').select('id').where('archived', '=', 1);
  if (await archived.where('id', '=', classId).executeTakeFirst()) return 'archived';

  const row = await enrolLearner(store, classId, person, actor.id);
  if (row.userId && row.userId !== actor.id) return 'other-account';
  if (!row.userId) await giveRowKeepingRemoval(store, actor, row);
  return row.barred ? 'removed' : undefined;
}

/**
 * Returns whether they are on the staff afterwards. The LMS never lowers a role that an owner gave
 * by hand, and never takes a class's last owner.
 */
export async function placeOnStaff(
  store: Store,
  by: Operator,
  classId: number,
  user: { id: string; email: string },
  role: StaffRole | null,
): Promise<boolean> {
  const { db } = store;
  const key = { classId, userId: user.id };
  const own = db.selectFrom('classStaff').selectAll();
  const before = await own.where(({ and }) => and(key)).executeTakeFirst();
  if (role === (before?.role ?? null)) return role !== null;
  if (before && role !== 'owner' && (!before.fromLms || (await ownsAlone(db, key)))) return true;

  if (role === 'owner') await raiseToInstructor(store, by, user.id);
  await storeStaffRole(db, key, role, { fromLms: 1 });
  if (role) {
    // Nobody marks their own work.
    await db
      .updateTable('classMembers')
      .set({ removed: 1 })
      .where(({ and }) => and(key))
      .execute();
  }
  await audit(store, by, 'class-role-changed', { class: classId, user: user.email, to: role });
  return role !== null;
}

async function ownsAlone(db: Database, key: { classId: number; userId: string }): Promise<boolean> {
  return (await classesOwnedAlone(db, key.userId)).some(({ id }) => id === key.classId);
}
