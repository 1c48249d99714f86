import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { readSettings } from '../../base/settings.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { DAY_MS, type Language, type RosterMail } from '../../contract/index.ts';
import { issueLink } from '../../identity/accounts/links.ts';
import { obstacleTo, queueMail } from '../../identity/mail/queue-mail.ts';
import { requireStaff } from './require-staff.ts';
import { rowsAwaitingLink } from './rows-awaiting-link.ts';

/** Other writes get their turn between one batch of rows and the next. */
const BATCH = 25;

interface Row {
  id: number;
  email: string | null;
  className: string;
}

/** A second press mails only the rows that the first missed. A day later, it reminds the rest. */
export async function mailClaimLinks(
  store: Store,
  actor: Actor,
  classId: number,
  language: Language,
): Promise<RosterMail> {
  await requireStaff(store.db, actor, classId, 'assistant');
  if (!(await readSettings(store.db)).hasMail) throw new Refusal('no-mail');
  await audit(store, actor, 'claim-links-mailed', { class: classId });

  const counts = { queued: 0, noAddress: 0, alreadySent: 0 };
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    after = await inTransaction(store, async (store) => {
      const rows = await nextRows(store, classId, from);
      for (const row of rows) counts[await mailRow(store, row, language)]++;
      return rows.at(-1)?.id;
    });
  }
  return counts;
}

function nextRows({ db }: Store, classId: number, afterId: number): Promise<Row[]> {
  return rowsAwaitingLink(db, classId)
    .innerJoin('classes', 'classes.id', 'classId')
    .select(['classMembers.id', 'email', 'classes.name as className'])
    .where('classMembers.id', '>', afterId)
    .orderBy('classMembers.id')
    .limit(BATCH)
    .execute();
}

async function mailRow(store: Store, row: Row, language: Language): Promise<keyof RosterMail> {
  const { id: memberId, email: address, className } = row;
  if (!address) return 'noAddress';
  const obstacle = await obstacleTo(store, 'roster-link', address);
  if (obstacle === 'no-mail') return 'noAddress';
  if (obstacle || (await wasMailedToday(store, memberId, address))) return 'alreadySent';
  const link = await issueLink(store, { purpose: 'claim', role: 'learner', memberId });
  await queueMail(store, { kind: 'roster-link', address, language, link, facts: { className } });
  return 'queued';
}

/** Only a link that still works counts, so that a reissue can be mailed at once. */
async function wasMailedToday(
  { db, now }: Store,
  memberId: number,
  address: string,
): Promise<boolean> {
  const mailed = await db
    .selectFrom('mails')
    .innerJoin('links', 'tokenHash', 'linkHash')
    .select('id')
    .where(({ and }) => and({ address, memberId }))
    .where('createdAt', '>', new Date(now().getTime() - DAY_MS).toISOString())
    .executeTakeFirst();
  return mailed !== undefined;
}
