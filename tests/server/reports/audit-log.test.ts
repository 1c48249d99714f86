import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { createInstance } from 'i18next';
import { expect, onTestFinished, test } from 'vitest';
import { type Database, openDatabase } from '../../../db/open-database.ts';
import { audit } from '../../../server/base/audit.ts';
import { listInvitations } from '../../../server/identity/admin/invitations.ts';
import { listAuditEvents } from '../../../server/reports/list-audit-events.ts';
import { describeEvent } from '../../../web/admin/describe-event.ts';
import * as en from '../../../web/locales/en/index.ts';
import * as fr from '../../../web/locales/fr/index.ts';
import { RECORDS } from '../../releases/dump.ts';
import { temporaryFolder } from '../../support/folders.ts';

/** The sample site as the first release stored it, after `sql`. */
function openRelease(sql = '') {
  const file = join(temporaryFolder(), 'site.db');
  new Sqlite(file).exec(readFileSync(join(RECORDS, 'schema-12.sql'), 'utf8') + sql).close();
  const db = openDatabase(file);
  onTestFinished(() => db.destroy());
  return db;
}

async function readLog(db: Database, lng = 'en') {
  const i18n = createInstance();
  const resources = { en: { translation: { ...en } }, fr: { translation: { ...fr } } };
  await i18n.init({ lng, resources, interpolation: { escapeValue: false } });
  const { events } = await listAuditEvents(db, { limit: 50, offset: 0 });
  return events.map((event) => describeEvent(event, i18n).replace(/\s/g, ' '));
}

test('the entries of the first release read as sentences with names, in both languages', async () => {
  const db = openRelease();
  const [english, french] = [await readLog(db), await readLog(db, 'fr')];
  expect(english).toContain(
    'Sample teacher changed the mark of Sample O’Learner, élève from 0 to 7.5, for “Clamp” of “Sample assignment” in “Sample class”. Reason: “A sample reason.”',
  );
  expect(french).toContain('Sample teacher a modifié le cours « Sample course ». Il est public.');
  for (const sentence of [...english, ...french]) {
    expect(sentence).toMatch(/^Sample teacher .*[.”»]$/i);
    expect(sentence).not.toMatch(/{{|undefined|null|deleted|supprimé|written-here/);
  }
});

test('what is gone, absent or numerous still reads, and a user’s text stays text', async () => {
  const db = openRelease();
  const store = { db, now: () => new Date() };
  const members = [1, 2, 3, 90, 91, 92, 93];
  await audit(store, 'command-line', 'extensions-set', { class: 1, assignment: 9, members });
  await audit(store, 'command-line', 'class-role-changed', {
    class: 1,
    user: '{{class}}@b.test',
    to: null,
  });
  await audit(store, 'command-line', 'token-created', { name: '$t(ui.save) {{actor}}' });
  const change = { attemptLimit: null, latePenaltyPercent: 2.5, updateVersions: false };
  await audit(store, 'command-line', 'assignment-changed', { class: 1, assignment: 1, change });
  expect((await readLog(db)).slice(0, 4)).toEqual(
    [
      'changed the assignment “Sample assignment” in “Sample class”. No limit on attempts. Late penalty: 2.5% a day.',
      'created the API token “$t(ui.save) {{actor}}”.',
      'removed {{class}}@b.test from the staff of “Sample class”.',
      'set the extension of Sample absentee, Sample solver, Sample O’Learner, élève, and 4 others for “no. 9 (deleted)” in “Sample class”.',
    ].map((rest) => `Someone at the command line ${rest}`),
  );
});

test('an upgrade erases users who were already deleted, and the links of former admins', async () => {
  const event = (id: number, actor: string, action: string, details: object) =>
    `insert into auditEvents values (${id}, '2098-12-01T00:00:${id}.000Z', '${actor}', '${action}', '${JSON.stringify(details)}', '10.0.0.1');`;
  const link = (id: number, email = 'null') =>
    `insert into links (tokenHash, purpose, role, email, expiresAt) values ('${id}', 'invitation', 'admin', ${email}, '2098-12-15T00:00:${id}.001Z');`;
  const [teacher, learner, former] = ['teacher', 'gone', 'former'].map(
    (one) => `${one}@example.test`,
  );
  const db = openRelease(
    [
      // This one signed up without the link, and left no other trace.
      event(19, teacher!, 'invitation-issued', { user: 'quiet@example.test', role: 'learner' }),
      event(20, teacher!, 'invitation-issued', { user: learner, role: 'learner' }),
      event(21, learner!, 'account-created', { user: learner, role: 'learner' }),
      event(22, teacher!, 'role-changed', { user: former, from: 'learner', to: 'admin' }),
      event(23, former!, 'invitation-issued', { role: 'admin' }),
      event(24, teacher!, 'invitation-issued', { user: 'awaited@example.test', role: 'admin' }),
      link(23),
      link(24, `'awaited@example.test'`),
    ].join(''),
  );
  expect((await readLog(db)).slice(0, 5)).toEqual([
    'Sample teacher invited awaited@example.test as admin.',
    '#1 (account deleted) invited someone as admin.',
    'Sample teacher changed the role of a deleted user from learner to admin.',
    'A deleted user created their account, as learner.',
    'Sample teacher invited a deleted user as learner.',
  ]);
  const stored = await db.selectFrom('auditEvents').selectAll().execute();
  expect(JSON.stringify(stored)).not.toMatch(/gone@|former@|quiet@/);
  const invitations = await listInvitations({ db, now: () => new Date('2098-12-02') });
  expect(invitations).toMatchObject([{ id: '24', issuer: 'Sample teacher' }]);
});
