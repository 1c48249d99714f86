import { audit } from '../../base/audit.ts';
import { identityColumns, toLongCsv } from '../../base/csv.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import type { IssuedLink } from '../../contract/index.ts';
import { issueLink } from '../../identity/accounts/links.ts';
import { announceMarks } from '../assignments/announce-marks.ts';
import { membersOf } from '../members.ts';
import { detachAccount } from './claim-row.ts';
import { requireStaff, type Staff } from './require-staff.ts';
import { rowsAwaitingLink } from './rows-awaiting-link.ts';

/**
 * A CSV for mail merge, with a link for each row that awaits one. Only hashes are stored, so each download
 * has new links. Those already sent go on working, unless this is a reissue.
 */
export async function issueClaimLinks(
  store: Store,
  operator: Staff,
  classId: number,
  { reissue }: { reissue: boolean },
): Promise<string> {
  const lines = await inTransaction(store, async (store) => {
    await requireStaff(store.db, operator, classId, 'assistant');
    if (reissue) {
      const ids = store.db.selectFrom('classMembers').select('id').where('classId', '=', classId);
      await store.db.deleteFrom('links').where('memberId', 'in', ids).execute();
    }
    const rows = await rowsAwaitingLink(store.db, classId).select('id').execute();
    const unclaimed = await membersOf(
      store.db,
      classId,
      rows.map(({ id }) => id),
    );
    const { headers, cellsOf } = identityColumns(unclaimed);
    const lines = [[...headers, 'Link', 'Expires']];
    for (const member of unclaimed) {
      const { url, expiresAt } = await issueClaimLink(store, member.id);
      lines.push([...cellsOf(member), url, expiresAt.slice(0, 10)]);
    }
    await audit(store, operator, 'claim-links-issued', { class: classId, reissue });
    return lines;
  });
  return toLongCsv(lines, { bom: true });
}

/** Cancels one row's links and makes another. `detach` is for a row that the wrong account has. */
export function reissueClaimLink(
  store: Store,
  operator: Staff,
  { class: classId, member: id }: { class: number; member: number },
  { detach }: { detach: boolean },
  agreed?: string,
): Promise<IssuedLink> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    await requireStaff(db, operator, classId, detach ? 'owner' : 'assistant');
    const [member] = await membersOf(db, classId, [id]);
    if (!member?.fromRoster) throw new Refusal('not-found', 'The roster has no such learner.');
    if (member.account === 'joined' && !detach) throw new Refusal('row-claimed');

    await announceMarks(db, { class: classId, members: [id] }, agreed, () => detachAccount(db, id));
    await db.deleteFrom('links').where('memberId', '=', id).execute();
    await audit(store, operator, 'claim-link-reissued', { class: classId, member: id, detach });
    return issueClaimLink(store, id);
  });
}

/** With a role, the link can also create the account, where sign-up is by invitation. */
function issueClaimLink(store: Store, memberId: number): Promise<IssuedLink> {
  return issueLink(store, { purpose: 'claim', role: 'learner', memberId });
}
