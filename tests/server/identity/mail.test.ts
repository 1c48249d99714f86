import { sql } from 'kysely';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../server/contract/index.ts';
import { writeLetter } from '../../../server/identity/mail/write-letter.ts';
import { sampleClass } from '../../support/classes.ts';
import { PASSWORD, sampleAccount, tokenOf } from '../../support/server-client.ts';
import { useServer } from '../../support/server.ts';
import { useSmtpServer } from '../../support/smtp-server.ts';

const post = await useSmtpServer();
const options = { mail: { url: post.url, from: 'Sample School <code@school.test>' } };
const server = useServer(undefined, options);

const soon = { timeout: 30_000, interval: 20 };
const forget = (email: string, language?: 'fr') =>
  server.visitor().request('askForReset', { body: { email, language } });
const settled = () =>
  vi.waitUntil(
    async () => !(await server.db.selectFrom('jobs').select('id').executeTakeFirst()),
    soon,
  );

afterEach(async () => {
  await settled();
  expect(post.unread).toEqual([]);
  server.clockOffsetMs = 0;
});

describe('forgot my password', () => {
  test('the link sets a password once and verifies the address, and is stored nowhere', async () => {
    const user = await server.user();
    await forget(user.email.toUpperCase(), 'fr');
    const { params, subject, from } = await post.read(user.email);
    expect([subject, from]).toEqual([
      'Réinitialisez votre mot de passe Toolsmith',
      { name: 'Sample School', address: 'code@school.test' },
    ]);
    const stored = await sql`select * from links, mails`.execute(server.db);
    expect(JSON.stringify(stored.rows)).not.toContain(params.token);

    const reset = () =>
      server.visitor().call('resetPassword', { params, body: { password: 'a new password' } });
    await reset();
    await expect(reset()).rejects.toThrow('link-expired');
    await user.signIn(user.email, 'a new password');
    expect((await user.call('getMe')).emailVerified).toBe(true);
  });

  test('the answers are the same with no account, up to the limit and past it', async () => {
    const [admin, known, disabled] = [
      await server.user('admin'),
      await server.user(),
      await server.user(),
    ];
    await admin.call('changeUser', { params: disabled, body: { disabled: true } });
    await known.call('changeAccount', { body: { language: 'fr' } });
    for (const email of [known.email, disabled.email, 'stranger@example.test']) {
      const answers = [];
      for (let count = 0; count < 6; count++) answers.push(await forget(email));
      expect(
        answers.map(({ status, body }) => body.code ?? `${status} ${JSON.stringify(body)}`),
      ).toEqual([...Array(5).fill('202 {}'), 'too-much-mail']);
    }
    for (let count = 0; count < 5; count++)
      expect((await post.read(known.email)).text).toContain('Quelqu’un');
  });

  test('an address has a limit for the day, and a network address one for the hour', async () => {
    const statuses = [];
    for (let hour = 0; hour < 5; hour++) {
      server.clockOffsetMs = hour * 61 * 60_000;
      for (let count = 0; count < 5; count++)
        statuses.push((await forget('daily@example.test')).status);
    }
    expect(statuses.lastIndexOf(202)).toBe(19);
    const { resetsAsked } = server.running.services.mailer!;
    resetsAsked.set('127.0.0.1', 299);
    expect([
      (await forget('a@example.test')).status,
      (await forget('b@example.test')).status,
    ]).toEqual([202, 429]);
    resetsAsked.clear();
  });

  test('an account with no password is told so, and gets no link', async () => {
    const user = await server.user();
    await server.db.deleteFrom('credentials').where('userId', '=', user.id).execute();
    await forget(user.email);
    expect(await post.read(user.email)).toMatchObject({
      url: '',
      subject: expect.stringContaining('no password'),
    });
  });
});

test('a new account gets a link that only its own user can verify it with', async () => {
  const [user, other, account] = [server.visitor(), await server.user(), sampleAccount('Buy now')];
  await user.post('/api/auth/sign-up/email', { ...account, language: 'fr' });
  const { params, text } = await post.read(account.email);
  expect(text).toMatch(/^Un compte/);
  expect(text).not.toContain(account.name);
  await expect(other.call('verifyAddress', { params })).rejects.toThrow('link-for-another');
  await expect(user.call('resetPassword', { params, body: account })).rejects.toThrow(
    'invalid-request',
  );
  expect((await user.call('getMe')).emailVerified).toBe(false);
  await user.call('verifyAddress', { params });

  const data = await user.call('exportAccount');
  expect(data).toMatchObject({
    account: { emailVerified: true },
    mails: [{ kind: 'verification' }],
  });
  await user.call('deleteAccount', { body: account });
  const left = server.db.selectFrom('mails').select('id').where('address', '=', account.email);
  expect(await left.execute()).toEqual([]);
});

test('an invitation is one link, and only its mailed form proves the address', async () => {
  const admin = await server.user('admin');
  for (const isMailedForm of [true, false]) {
    const [body, guest] = [sampleAccount(), server.visitor()];
    const { url } = await admin.call('issueInvitation', {
      body: { email: body.email, mailIn: 'en' },
    });
    const forms = [(await post.read(body.email)).params, { token: tokenOf(url) }];
    const [used, spare] = isMailedForm ? forms : forms.toReversed();
    await guest.call('acceptInvitation', { params: used!, body });
    await expect(guest.call('getLink', { params: spare! })).rejects.toThrow('link-expired');
    if (!isMailedForm) expect((await post.read(body.email)).subject).toMatch(/^Verify/);
    const users = server.db
      .selectFrom('users')
      .select('emailVerified')
      .where('email', '=', body.email);
    expect(await users.execute()).toEqual([{ emailVerified: Number(isMailedForm) }]);
  }
});

test('a roster is mailed in one call, once a day, and the name of its class stays text', async () => {
  const owner = await server.user('instructor');
  const name = 'Algèbre <b>"1"</b>, Bcc: x@other.test';
  const params = {
    class: (await owner.call('createClass', { body: { name, timeZone: 'UTC' } })).id,
  };
  const file = new TextEncoder().encode(
    'Name,Email\nAnn,ann@example.test\nBo,bo@example.test\nCy,',
  );
  await owner.call('importRoster', { params, file });
  const send = () => owner.call('mailClaimLinks', { params, body: {} });
  expect(await Promise.all([send(), send()])).toEqual(
    expect.arrayContaining([
      { queued: 2, noAddress: 1, alreadySent: 0 },
      { queued: 0, noAddress: 1, alreadySent: 2 },
    ]),
  );

  const mail = await post.read('ann@example.test');
  expect(mail).toMatchObject({
    subject: `Join “${name}” on Toolsmith`,
    recipients: ['ann@example.test'],
  });
  expect(mail.html).toBeUndefined();
  await (await server.user()).call('claimRow', mail);
  await post.read('bo@example.test');
  server.clockOffsetMs = DAY_MS + 1000;
  expect(await send()).toEqual({ queued: 1, noAddress: 1, alreadySent: 0 });
  expect(await owner.call('getClaim', await post.read('bo@example.test'))).toMatchObject({
    name: 'Bo',
  });
});

describe('notices', () => {
  const verify = (users: { id: string }[]) =>
    server.db
      .updateTable('users')
      .set({ emailVerified: 1 })
      .where(
        'id',
        'in',
        users.map(({ id }) => id),
      )
      .execute();
  async function waitForNotices() {
    server.clockOffsetMs += 3 * 60_000;
    await settled();
  }

  test('released results are told once, to the verified learners who want it', async () => {
    const owner = await server.user('instructor');
    const { join, change, params } = await sampleClass(server, owner, {
      results: 'on-release',
    });
    const [keen, quiet, removed] = [await join(), await join(), await join(), await join()];
    await verify([keen, quiet, removed, owner]);
    await quiet.call('changeAccount', { body: { mailNotices: false } });
    await owner.call('removeClassMember', { params: removed.cell });
    const release = async (...steps: boolean[]) => {
      for (const resultsReleased of steps) await change({ resultsReleased });
      await waitForNotices();
    };

    await release(true, false);
    expect(post.unread).toEqual([]);
    await release(true);
    expect(await post.read(keen.email)).toMatchObject({
      subject: 'Results are out: Week 1',
      url: `${server.running.url}/classes/${params.class}`,
    });
    await release(false, true);
  });

  test('a learner with more time is told when it ends, though they sent nothing', async () => {
    const owner = await server.user('instructor');
    const exam = await sampleClass(server, owner, { results: 'on-release' });
    const [ann, later] = [await exam.join(), await exam.join()];
    await verify([ann, later]);
    const extend = (deadline?: string) =>
      owner.call('setExtensions', {
        params: exam.ofAssignment,
        body: { members: [later.member], deadline },
      });
    await extend('2199-01-01T09:00');
    await exam.change({ resultsReleased: true });
    server.clockOffsetMs += 3 * 60_000;
    await post.read(ann.email);
    const told = server.db.selectFrom('mails').select('address').where('kind', '=', 'marks');
    expect(await told.execute()).not.toContainEqual({ address: later.email });

    // Mail is forgotten after 30 days, and a make-up can be later than that.
    await server.db.deleteFrom('mails').where('address', '=', ann.email).execute();
    await extend(undefined);
    await waitForNotices();
    expect(await post.read(later.email)).toMatchObject({ subject: 'Results are out: Week 1' });
  });

  test('released rubrics, the first open request and its answer are each told once', async () => {
    const owner = await server.user('instructor');
    const { join, change, params } = await sampleClass(server, owner, {
      extraColumns: [{ title: 'Oral', points: 5 }],
    });
    const [ann, bo] = [await join(), await join()];
    await verify([ann, owner]);
    const linkTo = async ({ email }: { email: string }) => {
      await waitForNotices();
      return new URL((await post.read(email)).url!).pathname;
    };
    await change({ resultsReleased: true });
    expect(await linkTo(ann)).toBe(`/classes/${params.class}`);
    const { id } = await ann.call('sendReply', { params: ann.cell, body: { text: 'Why?' } });
    expect(await linkTo(owner)).toBe(`/classes/${params.class}/marking`);
    await bo.call('sendReply', { params: bo.cell, body: { text: 'Why?' } });
    for (const text of ['Because', 'And also'])
      await owner.call('addComment', { params: ann.cell, body: { text, answers: id } });
    expect(await linkTo(ann)).toBe(`/classes/${params.class}`);

    // Turning notices off also stops one that is waiting.
    await owner.call('addComment', { params: ann.cell, body: { text: 'Last', answers: id } });
    await ann.call('changeAccount', { body: { mailNotices: false } });
    await waitForNotices();
    expect(post.unread).toEqual([]);
  });
});

test('no name can start a line', () => {
  const facts = {
    site: 'https://a.test',
    path: '/',
    className: 'A\r\nB',
    title: 'C\u2028\u0085Bcc: D',
  };
  const { subject, text } = writeLetter('marks', 'en', facts);
  expect([subject, text]).toEqual(['Results are out: C Bcc: D', expect.stringContaining('“A B”')]);
});

describe('when mail does not go', () => {
  const failuresOf = async (admin: Awaited<ReturnType<typeof server.user>>, address: string) =>
    (await admin.call('listFailedMail')).mails.filter((mail) => mail.address === address);

  test('the admin sees a refusal with its reason, from a test or from the queue', async () => {
    const [admin, email] = [await server.user('admin'), 'nobody@example.test'];
    expect(await admin.call('sendTestMail', { body: admin })).toEqual({
      status: 'sent',
      reason: null,
    });
    await post.read(admin.email);
    const refused = { status: 'refused', reason: expect.stringContaining('550 No such mailbox') };
    expect(await admin.call('sendTestMail', { body: { email } })).toEqual(refused);
    await admin.call('issueInvitation', { body: { email, mailIn: 'en' } });
    await settled();
    expect(await failuresOf(admin, email)).toMatchObject([refused, refused]);
    await expect(admin.call('sendTestMail', { body: { email: 'a@lms.invalid' } })).rejects.toThrow(
      'no-mail',
    );
  });

  test('it waits through a wrong password and a restart, unless its link is cancelled', async () => {
    options.mail.url = post.url.replace('p%40ss', 'wrong');
    await server.restart();
    const [admin, user, email] = [
      await server.user('admin'),
      await server.user(),
      'late@example.test',
    ];
    await forget(user.email);
    await admin.call('issueInvitation', { body: { email, mailIn: 'en' } });
    const waiting = [{ status: 'waiting', reason: expect.stringContaining('535') }];
    await expect.poll(() => failuresOf(admin, email), soon).toMatchObject(waiting);
    const { invitations } = await admin.call('listInvitations');
    await admin.call('cancelInvitation', {
      params: invitations.find((one) => one.email === email)!,
    });

    options.mail.url = post.url;
    await server.restart();
    const { params } = await post.read(user.email);
    await user.call('resetPassword', { params, body: { password: PASSWORD } });
    await settled();
    expect(await failuresOf(admin, user.email)).toEqual([]);
  });

  test('a server that stays busy is given up on after three days', async () => {
    const [admin, email] = [await server.user('admin'), 'patient@example.test'];
    post.isBusy = true;
    await admin.call('issueInvitation', { body: { email, mailIn: 'en' } });
    const failed = () =>
      server.db.selectFrom('jobs').select('id').where('failures', '>', 0).executeTakeFirst();
    await vi.waitUntil(failed, soon);
    server.clockOffsetMs = 3 * DAY_MS + 60_000;
    await settled();
    post.isBusy = false;
    expect(await failuresOf(admin, email)).toMatchObject([
      { status: 'refused', reason: expect.stringContaining('451') },
    ]);
  });
});
