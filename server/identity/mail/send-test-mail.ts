import { inTransaction, type Store } from '../../base/store.ts';
import type { Language } from '../../contract/index.ts';
import { tryToSend, type Outcome } from './deliver-mail.ts';
import type { Mailer } from './mailer.ts';
import { recordMail, requireRoomForMail } from './queue-mail.ts';

/** The admin is waiting for the mail server's answer, so this one is tried at once, and only once. */
export async function sendTestMail(
  services: Store & { mailer?: Mailer },
  { email: address, language }: { email: string; language: Language },
): Promise<Outcome> {
  const mail = await inTransaction(services, async (store) => {
    await requireRoomForMail(store, 'test', address);
    return recordMail(store, { kind: 'test', address, language }, 'dropped');
  });
  const { status, reason } = await tryToSend(services, mail);
  const outcome = { status: status === 'sent' ? status : 'refused', reason } as const;
  await services.db.updateTable('mails').set(outcome).where('id', '=', mail.id).execute();
  return outcome;
}
