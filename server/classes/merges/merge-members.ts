import { sql } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { decodeOverrides } from '../../base/stored-json.ts';
import type { ClassMember, MemberParams } from '../../contract/index.ts';
import { findClassAs } from '../access.ts';
import { announceMarks } from '../assignments/announce-marks.ts';
import { mostOf } from '../assignments/extensions.ts';
import { resumeSittings } from '../exams/resume-sittings.ts';
import { findMember } from '../members.ts';
import { refuseOwnRow } from '../own-row.ts';
import { type MergePlan, planMerge } from './plan-merge.ts';

export function mergeMembers(
  store: Store,
  actor: Actor,
  params: MemberParams,
  other: number,
  agreed?: string,
): Promise<ClassMember> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    const plan = await planOwnersMerge(db, actor, params, other);
    const scope = { class: params.class, members: [params.member, other] };
    await announceMarks(db, scope, agreed, () => applyMerge(store, actor, plan));
    return findMember(db, params.class, plan.kept.id);
  });
}

export async function planOwnersMerge(
  db: Database,
  actor: Actor,
  { class: classId, member }: MemberParams,
  other: number,
): Promise<MergePlan> {
  await findClassAs(db, actor, classId, 'owner');
  for (const id of [member, other]) await findMember(db, classId, id);
  await refuseOwnRow(db, actor, [member, other]);
  return planMerge(db, classId, [member, other]);
}

/** Gives one row all that both had. Call it in a transaction. */
export async function applyMerge(store: Store, actor: Actor, plan: MergePlan): Promise<void> {
  const { db } = store;
  const { kept, absorbed, details } = plan;
  await mergeOverrides(db, plan);
  await mergeExtensions(db, plan);
  await keepLater(db, plan, { table: 'markings', per: 'assignedExerciseId', by: 'markedAt' });
  // With the later start, the work of both sittings is in time.
  await keepLater(db, plan, { table: 'sittings', per: 'assignmentId', by: 'startedAt' });
  await mergeExamDrafts(db, plan);
  for (const table of [
    'attempts',
    'comments',
    'extensions',
    'markings',
    'overrides',
    'sittings',
    'links',
    'ltiMembers',
  ] as const) {
    await db
      .updateTable(table)
      .set({ memberId: kept.id })
      .where('memberId', '=', absorbed.id)
      .execute();
  }
  if (kept.userId) await db.deleteFrom('links').where('memberId', '=', kept.id).execute();
  await retire(db, absorbed);
  await db
    .updateTable('classMembers')
    .set({ ...details, removed: 0, barred: 0 })
    .where('id', '=', kept.id)
    .execute();
  await resumeSittings(store, { class: kept.classId, members: [kept.id] });
  await audit(store, actor, 'class-members-merged', {
    class: kept.classId,
    member: kept.id,
    absorbed: absorbed.id,
  });
}

/** The newer stays in force, and the older goes among those that an undo brings back. */
async function mergeOverrides(db: Database, { overrides }: MergePlan): Promise<void> {
  for (const [newer, older] of overrides) {
    const { assignedExerciseId, memberId, earlier: olderEarlier, ...replaced } = older;
    const earlier = [replaced, ...[newer.earlier, olderEarlier].flatMap(decodeOverrides)];
    await db
      .deleteFrom('overrides')
      .where(({ and }) => and({ assignedExerciseId, memberId }))
      .execute();
    await db
      .updateTable('overrides')
      .set({ earlier: JSON.stringify(earlier) })
      .where(({ and }) => and({ assignedExerciseId, memberId: newer.memberId }))
      .execute();
  }
}

/** Not the sum of their attempts, since a grant to the whole class reached both rows. */
async function mergeExtensions(db: Database, { extensions }: MergePlan): Promise<void> {
  for (const [one, other] of extensions) {
    await db
      .deleteFrom('extensions')
      .where('assignmentId', '=', one.assignmentId)
      .where('memberId', 'in', [one.memberId, other.memberId])
      .execute();
    await db
      .insertInto('extensions')
      .values({ ...one, ...mostOf(one, other) })
      .execute();
  }
}

/** Where both learners have a row of this table for the same thing, deletes the earlier. */
async function keepLater<Table extends 'markings' | 'sittings'>(
  db: Database,
  { kept, absorbed }: MergePlan,
  { table, per, by }: { table: Table } & Record<'per' | 'by', keyof Tables[Table] & string>,
): Promise<void> {
  const both = sql`(${kept.id}, ${absorbed.id})`;
  await sql`
    delete from ${sql.table(table)} as one where memberId in ${both} and exists (
      select 1 from ${sql.table(table)} as other
      where other.memberId in ${both} and other.${sql.id(per)} = one.${sql.id(per)}
        and (other.${sql.id(by)}, other.memberId) > (one.${sql.id(by)}, one.memberId))`.execute(db);
}

/** Of two accounts' drafts for an exam that is under way, the newer is the one to hand in. */
async function mergeExamDrafts(db: Database, { kept, absorbed }: MergePlan): Promise<void> {
  await sql`
    insert into examDrafts (assignedExerciseId, userId, savedAt, code, files)
    select assignedExerciseId, ${kept.userId}, savedAt, code, files from examDrafts
    join assignedExercises on assignedExercises.id = assignedExerciseId
    join assignments on assignments.id = assignmentId
    where userId = ${absorbed.userId} and classId = ${kept.classId}
    on conflict do update set savedAt = excluded.savedAt, code = excluded.code, files = excluded.files
    where excluded.savedAt > savedAt`.execute(db);
}

/** A second account keeps an empty, removed row, which holds it out of the class and its solutions. */
async function retire(db: Database, { id, userId }: MergePlan['absorbed']): Promise<void> {
  if (!userId) return void (await db.deleteFrom('classMembers').where('id', '=', id).execute());
  const account = await db
    .selectFrom('users')
    .select(['name', 'email'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  await db
    .updateTable('classMembers')
    .set({ ...account, identifiers: '{}', fromRoster: 0, removed: 1, barred: 1 })
    .where('id', '=', id)
    .execute();
}
