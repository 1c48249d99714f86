import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import type {
  AssignmentParams,
  Extension,
  ExtensionChange,
  Extensions,
} from '../../contract/index.ts';
import { findClassAs } from '../access.ts';
import { resumeSittings } from '../exams/resume-sittings.ts';
import { membersOf } from '../members.ts';
import { decideWorkAfterClosing, listWorkAfterClosing } from './after-closing.ts';
import { announceMarks } from './announce-marks.ts';
import { findAssignment } from './assignments-of.ts';
import { chooseMembers } from './choose-members.ts';
import { instantOf } from './class-time.ts';

type Granted = Omit<Extension, 'member'>;

const NO_EXTENSION: Granted = { opensAt: null, deadline: null, extraAttempts: 0, extraMinutes: 0 };

/** Changes the given fields of these learners' extensions, and returns all those of the assignment. */
export function setExtensions(
  store: Store,
  actor: Actor,
  params: AssignmentParams,
  typed: ExtensionChange,
  agreed?: string,
): Promise<Extensions> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    const { timeZone } = await findClassAs(db, actor, params.class, 'assistant');
    const assignment = await findAssignment(db, params.class, params.assignment);
    const [opensAt, deadline] = [typed.opensAt, typed.deadline].map(
      (time) => time && instantOf(time, timeZone),
    );
    if (deadline && deadline <= assignment.deadline) throw new Refusal('deadline-too-early');
    const members = await chooseMembers(db, actor, params.class, typed);
    const change = { ...typed, members, opensAt, deadline };

    await announceMarks(db, { ...params, members }, agreed, async () => {
      await decideWorkAfterClosing(db, assignment, change);
      await saveExtensions(db, assignment.id, members, (before) => changed(before, change));
      await requireWindows(db, assignment.id);
      await resumeSittings(store, { ...params, members });
    });
    await audit(store, actor, 'extensions-set', { ...params, ...change });
    return listExtensions(db, actor, params);
  });
}

export async function listExtensions(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<Extensions> {
  await findClassAs(db, actor, params.class, 'assistant');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const members = await membersOf(db, params.class);
  const granted = await readGranted(db, assignment.id);
  const late = Map.groupBy(await listWorkAfterClosing(db, assignment), ({ memberId }) => memberId);
  return {
    extensions: members.flatMap((member) => {
      const extension = granted.get(member.id);
      return extension ? [{ ...extension, member }] : [];
    }),
    afterClosing: members.flatMap(({ id }) => {
      const count = late.get(id)?.length;
      return count ? [{ member: id, count }] : [];
    }),
  };
}

export async function saveExtensions(
  db: Database,
  assignmentId: number,
  members: number[],
  change: (before: Granted) => Granted,
): Promise<void> {
  const granted = await readGranted(db, assignmentId);
  await db
    .deleteFrom('extensions')
    .where('assignmentId', '=', assignmentId)
    .where('memberId', 'in', members)
    .execute();
  for (const memberId of members) {
    const { opensAt, deadline, extraAttempts, extraMinutes } = change(
      granted.get(memberId) ?? NO_EXTENSION,
    );
    if (!opensAt && !deadline && !extraAttempts && !extraMinutes) continue;
    await addExtension(db, {
      assignmentId,
      memberId,
      opensAt,
      deadline,
      extraAttempts,
      extraMinutes,
    });
  }
}

const addExtension = precompiled((db, row: Granted & { assignmentId: number; memberId: number }) =>
  db.insertInto('extensions').values({ ...row }),
);

/** Refuses a change that leaves some learner's own opening at or after their deadline. */
export async function requireWindows(db: Database, assignmentId: number): Promise<void> {
  const shutOut = await db
    .selectFrom('extensions')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .select('memberId')
    .where('assignmentId', '=', assignmentId)
    .whereRef('extensions.opensAt', '>=', 'assignments.deadline')
    .where(({ eb, fn, val }) =>
      eb('extensions.opensAt', '>=', fn.coalesce('extensions.deadline', val(''))),
    )
    .executeTakeFirst();
  if (shutOut)
    throw new Refusal('deadline-too-early', 'An extension would open after its deadline.');
}

function changed(before: Granted, change: ExtensionChange): Granted {
  const { opensAt = before.opensAt, deadline = before.deadline } = change;
  const { extraAttempts = before.extraAttempts, extraMinutes = before.extraMinutes } = change;
  const after = { opensAt, deadline, extraAttempts, extraMinutes };
  return change.neverReduce ? { ...mostOf(before, after), opensAt } : after;
}

/** Whatever is the better for the learner, from each. */
export function mostOf(one: Granted, other: Granted): Granted {
  return {
    opensAt: [one.opensAt, other.opensAt].filter(Boolean).sort()[0] ?? null,
    deadline: (one.deadline ?? '') > (other.deadline ?? '') ? one.deadline : other.deadline,
    extraAttempts: Math.max(one.extraAttempts, other.extraAttempts),
    extraMinutes: Math.max(one.extraMinutes, other.extraMinutes),
  };
}

async function readGranted(db: Database, assignmentId: number): Promise<Map<number, Granted>> {
  const rows = db.selectFrom('extensions').selectAll().where('assignmentId', '=', assignmentId);
  return new Map((await rows.execute()).map((row) => [row.memberId, row]));
}
