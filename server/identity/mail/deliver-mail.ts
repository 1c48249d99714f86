import type { JobStep } from '../../base/jobs/run-jobs.ts';
import { siteUrl } from '../../base/settings.ts';
import type { Store } from '../../base/store.ts';
import { decodeMailFacts } from '../../base/stored-json.ts';
import { DAY_MS, type Mail, type MailKind } from '../../contract/index.ts';
import { mailedUrl } from '../accounts/links.ts';
import type { Mailer } from './mailer.ts';
import type { StoredMail } from './queue-mail.ts';
import { writeLetter } from './write-letter.ts';

const GIVE_UP_MS = 3 * DAY_MS;

type Services = Store & { mailer?: Mailer };
export type Outcome = Pick<Mail, 'status' | 'reason'>;

/** A stop between the mail server's yes and our note of it sends the mail twice, and never loses it. */
export function deliverMail(services: Services): JobStep {
  const { db, now } = services;
  return async ({ subject }, signal) => {
    const mail = await db
      .selectFrom('mails')
      .selectAll()
      .where('id', '=', Number(subject))
      .executeTakeFirst();
    if (mail?.status !== 'waiting') return 'done';
    const outcome = await tryToSend(services, mail);
    const isOld = now().getTime() - Date.parse(mail.createdAt) > GIVE_UP_MS;
    if (outcome.status === 'waiting' && isOld) outcome.status = 'refused';
    signal.throwIfAborted();
    await db.updateTable('mails').set(outcome).where('id', '=', mail.id).execute();
    if (outcome.status === 'waiting') throw new Error(outcome.reason ?? '');
    return 'done';
  };
}

export async function tryToSend(services: Services, mail: StoredMail): Promise<Outcome> {
  const { db, mailer } = services;
  if (!mailer) return { status: 'refused', reason: 'The server was started without --smtp-url' };
  const facts = decodeMailFacts(mail.facts);
  const reader = await db
    .selectFrom('users')
    .select(['language', 'mailNotices'])
    .where('email', '=', mail.address)
    .executeTakeFirst();
  const link = mail.linkHash ? await mailedUrl(services, mail.linkHash) : undefined;
  const isNotice = mail.kind === 'marks' || mail.kind === 'reply';
  // Its link was used, was cancelled or has expired, or its reader has turned notices off.
  if ((mail.linkHash && !link) || (isNotice && !reader?.mailNotices))
    return { status: mail.reason ? 'refused' : 'dropped', reason: mail.reason };

  const letter = { ...facts, link, site: await siteUrl(db) };
  const message = writeLetter(mail.kind as MailKind, reader?.language ?? mail.language, letter);
  const failure = await mailer.send(mail.address, message);
  if (!failure) return { status: 'sent', reason: null };
  return { status: failure.isFinal ? 'refused' : 'waiting', reason: failure.reason };
}
