// Who may see and who may run a class. Every route to a class starts here.
import type { Selectable } from 'kysely';
import type { Database } from '../../db/open-database.ts';
import type { Tables } from '../../db/tables.ts';
import type { Actor } from '../accounts/actor.ts';
import type { ClassRole, StaffRole } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';

export type VisibleClass = Selectable<Tables['classes']> & {
  role: ClassRole;
  /** The actor's row among its learners. */
  memberId: number | null;
};

/** The classes that the actor teaches or follows, newest first. An admin owns them all. */
export async function visibleClasses(
  db: Database,
  actor: Actor,
  id?: number,
): Promise<VisibleClass[]> {
  const rows = await db
    .selectFrom('classes')
    .leftJoin('classStaff as staff', (join) =>
      join.onRef('staff.classId', '=', 'classes.id').on('staff.userId', '=', actor.id),
    )
    .leftJoin('classMembers as member', (join) =>
      join
        .onRef('member.classId', '=', 'classes.id')
        .on('member.userId', '=', actor.id)
        .on('removed', '=', 0),
    )
    .selectAll('classes')
    .select(['staff.role', 'member.id as memberId'])
    .$call((query) => (id === undefined ? query : query.where('classes.id', '=', id)))
    .orderBy('classes.id', 'desc')
    .execute();
  return rows.flatMap((row) => {
    const role = staffRoleInForce(actor, row.role) ?? (row.memberId === null ? null : 'learner');
    return role ? [{ ...row, role }] : [];
  });
}

export async function findClass(db: Database, actor: Actor, id: number): Promise<VisibleClass> {
  const [found] = await visibleClasses(db, actor, id);
  if (!found) throw new Refusal('not-found', 'There is no such class.');
  return found;
}

/** An owner can do all that an assistant can. */
export async function findClassAs(
  db: Database,
  actor: Actor,
  id: number,
  needed: StaffRole,
): Promise<VisibleClass> {
  const found = await findClass(db, actor, id);
  if (found.role === 'owner' || found.role === needed) return found;
  throw new Refusal('forbidden', `Only an ${needed} of this class can do this.`);
}

/** Any account can assist, but an owner who is made a learner stops being staff. */
function staffRoleInForce(actor: Actor, role: StaffRole | null): StaffRole | null {
  if (actor.role === 'admin') return 'owner';
  return role === 'owner' && actor.role === 'learner' ? null : role;
}
