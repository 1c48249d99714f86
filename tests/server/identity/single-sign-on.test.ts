import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import type { Settings } from '../../../server/contract/index.ts';
import { withTerminal } from '../../../server/identity/admin/terminal.ts';
import { useFolder } from '../../support/folders.ts';
import { type Person, useOidcProvider } from '../../support/oidc-provider.ts';
import { PASSWORD, tokenOf } from '../../support/server-client.ts';
import { useServer } from '../../support/server.ts';

const school = await useOidcProvider(() => server.running.url);
const sso = { ...school.options };
const data = join(useFolder(), 'data');
const options = { data, sso: sso as typeof sso | undefined };
const server = useServer(undefined, options);

let count = 0;
function person(claims: Partial<Person> = {}) {
  const sub = `subject-${++count}`;
  return { sub, name: 'Ann Sample', email: `${sub}@school.test`, email_verified: true, ...claims };
}
const refusalOf = async (...args: Parameters<typeof school.signIn>) =>
  (await school.signIn(...args)).refusal;
const meOf = async (...args: Parameters<typeof school.signIn>) =>
  (await school.signIn(...args)).call('getMe');
const configure = (change: Partial<Settings>) =>
  withTerminal(data, ({ changeSettings }) => changeSettings(change));

afterEach(async () => {
  Object.assign(school, { isDown: false, tamper: undefined });
  server.clockOffsetMs = 0;
  await configure({ signUp: 'open', passwords: true, ssoDomains: [] });
});

describe('the protocol', () => {
  test('a provider that was down is discovered once it is back, with PKCE', async () => {
    school.isDown = true;
    expect(await refusalOf(person())).toBe('sso-failed');
    expect(server.logs.join('')).toContain('gave no usable configuration');
    school.isDown = false;
    const { visited, endedAt } = await school.signIn(person(), { next: '/classes?a=1' });
    expect(visited[1]!.searchParams.get('code_challenge_method')).toBe('S256');
    expect(endedAt).toBe('/classes?a=1');
  });

  test.each(['//other.test', '/\\other.test', 'https://other.test', '/\t/other.test'])(
    'it never ends at %j',
    async (next) => expect((await school.signIn(person(), { next })).endedAt).toBe('/'),
  );

  test('an answer works only in the browser that asked, and a cancelled one for nobody', async () => {
    const callback = (await school.signIn(person())).visited.at(-1)!;
    const { headers } = await server
      .visitor()
      .send(callback.pathname + callback.search, { redirect: 'manual' });
    expect(headers.get('location')).toBe('/sign-in/refused?code=sso-failed');
    expect(headers.getSetCookie().join()).not.toContain('session_token');
    expect(await refusalOf(undefined)).toBe('sso-failed');
  });

  test('an ID token that is missing, altered or from another sign-in is refused', async () => {
    const ann = person();
    let earlier = '';
    school.tamper = (token) => (earlier = token);
    expect(await refusalOf(ann)).toBeNull();
    const resigned = (token: string) => token.replace(/[^.]+$/, earlier.split('.')[2]!);
    for (school.tamper of [() => undefined, () => earlier, resigned])
      expect(await refusalOf(ann)).toBe('sso-failed');
  });
});

describe('accounts', () => {
  test('one belongs to its subject, whatever becomes of the address', async () => {
    const ann = person({ name: ` Ann\r\nSample ${'x'.repeat(99)}` });
    const me = await meOf(ann);
    expect(me).toMatchObject({
      email: ann.email,
      role: 'learner',
      hasSso: true,
      hasPassword: false,
    });
    expect(me.name).toMatch(/^Ann Sample x+$/);
    expect((await meOf({ ...ann, email: 'married@school.test' })).id).toBe(me.id);
    expect(await refusalOf(person({ email: ann.email }))).toBe('sso-already-linked');
  });

  test('it needs an address but no name', async () => {
    expect(await refusalOf(person({ email: undefined }))).toBe('sso-no-address');
    expect((await meOf(person({ name: 7, email: 'Bo.S@School.test' }))).name).toBe('bo.s');
  });

  test('it can be exported and deleted, and a disabled one stays out', async () => {
    const [ann, bo] = [person(), person()];
    const client = await school.signIn(ann);
    const { account } = await client.call('exportAccount');
    expect(account.identities).toEqual([{ issuer: sso.issuer, subject: ann.sub }]);
    await client.call('deleteAccount', { body: {} });
    expect((await meOf(ann)).id).not.toBe(account.id);

    await meOf(bo);
    await withTerminal(data, ({ changeUser }) => changeUser(bo.email, { disabled: true }));
    expect(await refusalOf(bo)).toBe('account-disabled');
  });

  test('an address opens an existing account only if both sides have verified it', async () => {
    const { id, email } = await server.user('admin');
    expect(await refusalOf(person({ email }))).toBe('sso-address-taken');
    await server.db.updateTable('users').set({ emailVerified: 1 }).where('id', '=', id).execute();
    expect(await refusalOf(person({ email, email_verified: false }))).toBe('sso-address-taken');
    expect(await meOf(person({ email }))).toMatchObject({ id, hasPassword: true });
  });

  test('a user links theirs from a recent session on our own page, until a reset', async () => {
    const [user, ann, bo] = [await server.user(), person(), person()];
    const attach = (who: Person, more = {}) =>
      refusalOf(who, { attach: true }, { cookie: user.cookie, ...more });
    await meOf(bo);
    expect(await refusalOf(ann, { attach: true })).toBe('sign-in-required');
    expect(await attach(ann, { 'sec-fetch-site': 'cross-site' })).toBe('forbidden');
    expect(await attach(bo)).toBe('sso-already-linked');
    expect(await attach(ann)).toBeNull();
    expect((await meOf(ann)).id).toBe(user.id);
    server.clockOffsetMs = 61 * 60_000;
    expect(await attach(ann)).toBe('sign-in-again');

    const { url } = await withTerminal(data, ({ resetPassword }) => resetPassword(user.email));
    await user.call('resetPassword', {
      params: { token: tokenOf(url) },
      body: { password: PASSWORD },
    });
    expect((await meOf(ann)).id).not.toBe(user.id);
  });
});

describe('who gets in', () => {
  test('a list of domains takes only their verified addresses, and needs no invitation', async () => {
    const earlier = person({ email: 'guest@other.test' });
    await meOf(earlier);
    await configure({ ssoDomains: ['school.test'], signUp: 'invitation' });
    expect(await refusalOf(person())).toBeNull();
    const lookalikes = ['a@myschool.test', 'a@school.test.other.test'].map((email) =>
      person({ email }),
    );
    for (const one of [earlier, person({ email_verified: false }), ...lookalikes])
      expect(await refusalOf(one)).toBe('sso-domain');
  });

  test('an invitation gives its role once, by its link or to its verified address', async () => {
    await configure({ signUp: 'invitation' });
    const invite = async (email?: string) =>
      tokenOf((await withTerminal(data, ({ invite }) => invite('instructor', email))).url);
    const [ann, link] = [person(), await invite()];
    expect(await refusalOf(ann)).toBe('sso-not-invited');
    const logged = server.logs.findLast((line) => line.includes('was refused'));
    expect(logged).toContain('Sign-up is by invitation');
    expect(logged).not.toContain('stack');
    expect(await refusalOf(person(), { link: await invite(ann.email) })).toBe('sso-not-invited');
    expect(await refusalOf({ ...ann, email_verified: false })).toBe('sso-not-invited');
    expect((await meOf(ann)).role).toBe('instructor');
    expect((await meOf(person(), { link })).role).toBe('instructor');
    expect(await refusalOf(person(), { link })).toBe('link-expired');
  });

  test('a verified address claims its roster row, unless the staff have taken it back', async () => {
    const owner = await server.user('instructor');
    const params = {
      class: (await owner.call('createClass', { body: { name: 'C', timeZone: 'UTC' } })).id,
    };
    const [ann, bo] = [person(), person({ email_verified: false })];
    const file = new TextEncoder().encode(`Name,Email\nAnn,${ann.email}\nBo,${bo.email}`);
    await owner.call('importRoster', { params, file });
    const members = async () => (await owner.call('listClassMembers', { params })).members;
    const accounts = async () => (await members()).map(({ account }) => account).join();
    const reissue = async (index: number, detach: boolean) => {
      const member = (await members())[index]!.id;
      return owner.call('reissueClaimLink', { params: { ...params, member }, body: { detach } });
    };

    await meOf(bo);
    await configure({ signUp: 'invitation' });
    await meOf(ann);
    expect(await accounts()).toBe('joined,unclaimed');
    await reissue(0, true);
    await meOf(ann);
    await meOf(bo, { link: tokenOf((await reissue(1, false)).url) });
    expect(await accounts()).toBe('unclaimed,joined');
  });
});

describe('with passwords off', () => {
  test('no route takes or sets one, and an admin must have tried the other way first', async () => {
    const admin = await server.user('admin');
    const turnOff = () => admin.call('changeSettings', { body: { passwords: false } });
    await expect(turnOff()).rejects.toThrow('sso-not-linked');
    await school.signIn(person(), { attach: true }, { cookie: admin.cookie });
    const invitation = await admin.call('issueInvitation', { body: {} });
    const reset = await admin.call('issuePasswordReset', { params: admin });
    await turnOff();

    const body = {
      name: 'N',
      email: 'new@example.test',
      password: PASSWORD,
      newPassword: PASSWORD,
    };
    const answers = await Promise.all([
      server.visitor().signIn(admin.email),
      server.visitor().signUp(body.name, body.email),
      admin.request('changePassword', { body }),
      admin.request('acceptInvitation', { params: { token: tokenOf(invitation.url) }, body }),
      admin.request('resetPassword', { params: { token: tokenOf(reset.url) }, body }),
      admin.request('issuePasswordReset', { params: admin }),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(Array(6).fill('passwords-off'));
  });

  test('a verified address takes its account from whoever had the password', async () => {
    const squatter = await server.user();
    await configure({ passwords: false });
    const owner = await school.signIn(person({ email: squatter.email }));
    await configure({ passwords: true });
    expect(await owner.call('getMe')).toMatchObject({ id: squatter.id, hasPassword: false });
    await expect(squatter.call('getMe')).rejects.toThrow('sign-in-required');
  });

  test('the command line lets an admin in, once, with a link that does nothing else', async () => {
    const [admin, browser] = [await server.user('admin'), server.visitor()];
    const token = tokenOf((await withTerminal(data, ({ signIn }) => signIn(admin.email))).url);
    const reset = tokenOf(
      (await admin.call('issuePasswordReset', { params: await server.user() })).url,
    );
    const asReset = browser.call('resetPassword', {
      params: { token },
      body: { password: PASSWORD },
    });
    await expect(asReset).rejects.toThrow('invalid-request');
    await configure({ passwords: false });
    const use = async (token: string) =>
      (await browser.post('/api/auth/sign-in/link', { token })).status;
    expect([await use(reset), await use(token), await use(token)]).toEqual([400, 200, 410]);
    expect((await browser.call('getMe')).id).toBe(admin.id);
  });

  test('a wrong secret or issuer is named in the log, and no provider brings them back', async () => {
    await configure({ passwords: false });
    for (const [mistake, reason] of [
      [{ clientSecret: 'wrong' }, 'invalid_client'],
      [{ issuer: sso.issuer.replace('localhost', '127.0.0.1') }, "The provider's issuer is"],
    ] as const) {
      options.sso = { ...sso, ...mistake };
      await server.restart();
      expect(await refusalOf(person())).toBe('sso-failed');
      expect(server.logs.findLast((line) => line.includes('was refused'))).toContain(reason);
    }
    options.sso = undefined;
    await server.restart();
    expect(await server.visitor().call('getSettings')).toMatchObject({
      passwords: true,
      ssoName: null,
    });
    await expect(configure({ passwords: false })).rejects.toThrow('First start the server');
  });
});
