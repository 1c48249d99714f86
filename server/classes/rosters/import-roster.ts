import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { audit } from '../../base/audit.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { decodeIdentifiers } from '../../base/stored-json.ts';
import { isChange, type Roster, type RosterMapping } from '../../contract/index.ts';
import { announceMarks } from '../assignments/announce-marks.ts';
import { type ListedMember, type MatchedRow, matchRows } from './match-rows.ts';
import { readRosterAside } from './reader/read-roster-aside.ts';
import { requireNames } from './require-names.ts';
import { requireStaff, type Staff } from './require-staff.ts';
import { flagTwins, skipStaff } from './review-rows.ts';

interface ImportOptions {
  dryRun?: boolean;
  mapping?: RosterMapping;
  /** For `announceMarks`: a learner who is restored brings their marks back. */
  agreed?: string;
}

/** Saves the good rows, unless it is a dry run. It removes nobody, and attaches no account. */
export async function importRoster(
  store: Store,
  operator: Staff,
  classId: number,
  file: Uint8Array,
  { dryRun = false, mapping = {}, agreed }: ImportOptions = {},
): Promise<Roster> {
  await requireStaff(store.db, operator, classId, 'owner');
  const roster = await readRosterAside(file, mapping);
  // A preview that has `columns` comes from a caller who can ask the owner which holds the names.
  if (!dryRun || mapping.columns === undefined) requireNames(roster);
  const review = async (db: Database): Promise<MatchedRow[]> => {
    const matched = await matchRows(roster.rows, await listedMembers(db, classId));
    return flagTwins(db, classId, await skipStaff(db, classId, matched));
  };
  if (dryRun) return { ...roster, rows: await review(store.db) };
  return inTransaction(store, async (store) => {
    const { db } = store;
    const rows = await review(db);
    const changes = rows.filter(isChange);
    if (changes.length > 0) {
      const restored = changes.filter(({ outcome }) => outcome === 'restored');
      const members = restored.flatMap(({ memberId }) => memberId ?? []);
      await announceMarks(db, { class: classId, members }, agreed, async () => {
        for (const row of changes) await save(db, classId, row);
      });
      await audit(store, operator, 'roster-imported', { class: classId, changes: changes.length });
    }
    return { ...roster, rows };
  });
}

/** Not those who joined by link: they chose their own name and address, which proves nothing. */
async function listedMembers(db: Database, classId: number): Promise<ListedMember[]> {
  const members = await db
    .selectFrom('classMembers')
    .select(['id', 'name', 'email', 'identifiers', 'userId', 'removed'])
    .where(({ and }) => and({ classId, fromRoster: 1 }))
    .orderBy('id')
    .execute();
  return mapGivingWay(members, (member) => ({
    ...member,
    identifiers: decodeIdentifiers(member.identifiers),
  }));
}

async function save(db: Database, classId: number, row: MatchedRow): Promise<void> {
  const { name, email = null, memberId: id } = row;
  const details = { name, email, identifiers: JSON.stringify(row.identifiers) };
  await (id ? updateMember(db, { id, ...details }) : addMember(db, { classId, ...details }));
}

type Details = { name: string; email: string | null; identifiers: string };

const addMember = precompiled((db, member: Details & { classId: number }) =>
  db.insertInto('classMembers').values({ ...member, fromRoster: 1 }),
);

const updateMember = precompiled((db, { id, ...details }: Details & { id: number }) =>
  db
    .updateTable('classMembers')
    .set({ ...details, removed: 0, barred: 0 })
    .where('id', '=', id),
);
