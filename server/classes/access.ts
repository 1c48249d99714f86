// Who may see and who may run a class. Every route to a class starts here.
import { type Expression, type Selectable, sql, type SqlBool } from 'kysely';
import type { Database } from '../../db/open-database.ts';
import { lookup, type Precompiled, precompiled } from '../../db/precompiled.ts';
import type { Tables } from '../../db/tables.ts';
import type { Actor } from '../base/actor.ts';
import { notFound, Refusal } from '../base/refusal.ts';
import type { ClassRole, StaffRole } from '../contract/index.ts';

export type VisibleClass = Selectable<Tables['classes']> & {
  role: ClassRole;
  /** The actor's row among its learners. */
  memberId: number | null;
};

type Args = { userId: string; id: number };
type Row = Omit<VisibleClass, 'role'> & { role: StaffRole | null };

const classesWhere = (
  filter: (args: Args) => Expression<SqlBool>,
  prepare = lookup,
): Precompiled<Args, Row> =>
  prepare((db, args: Args) =>
    db
      .selectFrom('classes')
      .leftJoin('classStaff as staff', (join) =>
        join.onRef('staff.classId', '=', 'classes.id').on('staff.userId', '=', args.userId),
      )
      .leftJoin('classMembers as member', (join) =>
        join
          .onRef('member.classId', '=', 'classes.id')
          .on('member.userId', '=', args.userId)
          .on('removed', '=', 0),
      )
      .selectAll('classes')
      .select(['staff.role', 'member.id as memberId'])
      .where(filter(args))
      .orderBy('classes.id', 'desc'),
  );
const allClasses = classesWhere(() => sql`true`, precompiled);
const oneClass = classesWhere(({ id }) => sql`classes.id = ${id}`);
/** Starts from the user, so that the work doesn't grow with the number of classes on the site. */
const ownClasses = classesWhere(
  ({ userId }) => sql`classes.id in (
    select classId from classStaff where userId = ${userId}
    union all select classId from classMembers where userId = ${userId})`,
);

/** The classes that the actor teaches or follows, newest first. An admin owns them all. */
export async function visibleClasses(
  db: Database,
  actor: Actor,
  id?: number,
): Promise<VisibleClass[]> {
  const args = { userId: actor.id, id: id ?? 0 };
  const query = id !== undefined ? oneClass : actor.role === 'admin' ? allClasses : ownClasses;
  const rows = await query(db, args);
  return rows.flatMap((row) => {
    const role = staffRoleInForce(actor, row.role) ?? (row.memberId === null ? null : 'learner');
    return role ? [{ ...row, role }] : [];
  });
}

export async function findClass(db: Database, actor: Actor, id: number): Promise<VisibleClass> {
  const [found] = await visibleClasses(db, actor, id);
  if (!found) throw notFound('class')();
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
