import type { Selectable } from 'kysely';
import { mapGivingWay, slicesOf, sortGivingWay } from '../../db/give-way.ts';
import { listed } from '../../db/listed.ts';
import type { Database } from '../../db/open-database.ts';
import type { Tables } from '../../db/tables.ts';
import type { Actor } from '../base/actor.ts';
import { notFound } from '../base/refusal.ts';
import { decodeIdentifiers } from '../base/stored-json.ts';
import { type ClassMember, searchMembers } from '../contract/index.ts';
import { findClassAs } from './access.ts';

type Row = Selectable<Tables['classMembers']>;

const collator = new Intl.Collator('en', { numeric: true });

/** A class's learners by name, or those with these ids. The caller has checked who is asking. */
export function membersOf(db: Database, classId: number, ids?: number[]): Promise<ClassMember[]> {
  return membersWhere(db, { classId, removed: 0 }, ids);
}

export function removedMembersOf(db: Database, classId: number): Promise<ClassMember[]> {
  return membersWhere(db, { classId, removed: 1 });
}

export async function findMember(db: Database, classId: number, id: number): Promise<ClassMember> {
  const [member] = await membersOf(db, classId, [id]);
  if (!member) throw notFound('learner')();
  return member;
}

/** `searchMembers`, for a class of any size. */
export async function membersMatching(
  members: ClassMember[],
  search: string,
): Promise<ClassMember[]> {
  return (await mapGivingWay(slicesOf(members, 100), (some) => searchMembers(some, search))).flat();
}

async function membersWhere(
  db: Database,
  wanted: Partial<Row>,
  ids?: number[],
): Promise<ClassMember[]> {
  const rows = await db
    .selectFrom('classMembers')
    .selectAll()
    .where(({ and }) => and(wanted))
    .$if(ids !== undefined, (query) => query.where('id', 'in', listed(JSON.stringify(ids))))
    .orderBy('id')
    .execute();
  const members = await mapGivingWay(rows, describeMember);
  return sortGivingWay(members, (a, b) => collator.compare(a.name, b.name));
}

export function describeMember(row: Row): ClassMember {
  const { id, name, email, userId, joinedAt, timeFactor } = row;
  return {
    id,
    name,
    email,
    identifiers: decodeIdentifiers(row.identifiers),
    timeFactor,
    fromRoster: Boolean(row.fromRoster),
    account: userId ? 'joined' : joinedAt ? 'deleted' : 'unclaimed',
  };
}

export async function listClassMembers(
  db: Database,
  actor: Actor,
  classId: number,
): Promise<ClassMember[]> {
  await findClassAs(db, actor, classId, 'assistant');
  return membersOf(db, classId);
}
