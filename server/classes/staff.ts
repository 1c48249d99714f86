import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../base/actor.ts';
import { audit } from '../base/audit.ts';
import { Refusal } from '../base/refusal.ts';
import { inTransaction, type Store } from '../base/store.ts';
import type { StaffMember, StaffRole } from '../contract/index.ts';
import { findUser } from '../identity/accounts/users.ts';
import { findClassAs } from './access.ts';
import { announceMarks } from './assignments/announce-marks.ts';
import { classesOwnedAlone } from './owned-alone.ts';

/** Gives a user a role on the staff, or with `null` takes it away. Returns the staff. */
export function setStaff(
  store: Store,
  actor: Actor,
  { class: classId, email }: { class: number; email: string },
  { role, allowLearner = true }: { role: StaffRole | null; allowLearner?: boolean },
  agreed?: string,
): Promise<StaffMember[]> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    await findClassAs(db, actor, classId, 'owner');
    const user = await findUser(db, { email });
    if (role === 'owner' && user.role === 'learner') throw new Refusal('not-an-instructor');
    if (role !== 'owner' && (await classesOwnedAlone(db, user.id)).some(({ id }) => id === classId))
      throw new Refusal('last-owner');

    const key = { classId, userId: user.id };
    await storeStaffRole(db, key, role);
    if (role) await leaveGradebook(db, key, allowLearner, agreed);
    await audit(store, actor, 'class-role-changed', { class: classId, user: email, to: role });
    return staffOf(db, classId);
  });
}

/** Replaces the user's role, if they have one. The caller has checked that it may. */
export async function storeStaffRole(
  db: Database,
  key: { classId: number; userId: string },
  role: StaffRole | null,
  { fromLms = 0 } = {},
): Promise<void> {
  await db
    .deleteFrom('classStaff')
    .where(({ and }) => and(key))
    .execute();
  if (!role) return;
  await db
    .insertInto('classStaff')
    .values({ ...key, role, fromLms })
    .execute();
}

/** Nobody marks their own work. */
async function leaveGradebook(
  db: Database,
  key: { classId: number; userId: string },
  allowLearner: boolean,
  agreed: string | undefined,
): Promise<void> {
  const own = await db
    .selectFrom('classMembers')
    .select('id')
    .where(({ and }) => and({ ...key, removed: 0 }))
    .executeTakeFirst();
  if (!own) return;
  if (!allowLearner) throw new Refusal('is-a-learner');
  await announceMarks(db, { class: key.classId, members: [own.id] }, agreed, () =>
    db.updateTable('classMembers').set({ removed: 1 }).where('id', '=', own.id).execute(),
  );
}

export async function listStaff(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<StaffMember[]> {
  await findClassAs(db, actor, classId, 'assistant');
  return staffOf(db, classId);
}

function staffOf(db: Database, classId: number): Promise<StaffMember[]> {
  return db
    .selectFrom('classStaff')
    .innerJoin('users', 'users.id', 'classStaff.userId')
    .select(['name', 'email', 'classStaff.role'])
    .where('classId', '=', classId)
    .orderBy('classStaff.role', 'desc')
    .orderBy('email')
    .execute();
}
