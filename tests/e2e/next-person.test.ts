import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectText,
  follow,
  press,
  pressExactly,
  sampleAccount,
  sendAccountForm,
  signIn,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { sampleClass } from '../support/classes.ts';
import { PASSWORD, tokenOf } from '../support/server-client.ts';
import { CLAMP, RIGHT, useServer } from '../support/server.ts';

const EXERCISE = '/courses/basics/exercises/clamp';

const main = (page: Page) => page.getByRole('main');
const banner = (page: Page) => page.getByRole('banner');
const editor = (page: Page) => page.locator('.view-lines');
const keysOf = ({ email }: { email: string }) => ({ email, password: PASSWORD });

describeBrowser('the next person at the same browser', (newPage) => {
  const server = useServer();
  const countSubmissions = async () =>
    (await server.db.selectFrom('submissions').select('id').execute()).length;

  async function open(path: string, user?: { email: string }) {
    const page = await newPage({ baseURL: server.running.url, expectedNoise: /status of 40[134]/ });
    if (user) await signIn(page, keysOf(user));
    await page.goto(path);
    return page;
  }

  async function openGradebook() {
    const owner = await server.user('instructor');
    const { params, join } = await sampleClass(server, owner);
    await join('A classmate');
    const page = await open(`/classes/${params.class}/gradebook`, owner);
    await expectText(main(page), 'A classmate');
    await banner(page).getByRole('link', { name: 'Exercises' }).click();
    await page.getByRole('heading', { name: 'Sample class' }).waitFor({ state: 'detached' });
    return { page, owner, params };
  }

  test('finds no gradebook behind Back, once its owner has signed out in another tab', async () => {
    const { page, owner } = await openGradebook();
    const other = await page.context().newPage();
    await other.goto('/leaderboard');
    await press(other, owner.name);
    await other.getByRole('menuitem', { name: 'Sign out' }).click();

    await follow(banner(page), 'Sign in');
    const learner = await server.user();
    await sendAccountForm(page, keysOf(learner));
    await expectText(banner(other), learner.name);
    await page.waitForURL('/');
    // With no answer to replace it, anything cached would stay on the page.
    await page.route('**/api/classes/**', () => {});
    await page.evaluate(() => history.go(-2));
    await page.waitForURL('**/gradebook');
    await expectText(main(page), 'Loading');
    expect(await main(page).innerText()).not.toContain('A classmate');
  });

  test('a refusal wins over what was cached', async () => {
    const { page, owner, params } = await openGradebook();
    const heir = await server.user('instructor');
    const of = ({ email }: { email: string }) => ({ ...params, email });
    await owner.call('setClassStaff', { params: of(heir), body: { role: 'owner' } });
    await heir.call('removeClassStaff', { params: of(owner) });
    await page.goBack();
    await expectText(main(page), 'Page not found');
  });

  test('gets neither the code nor the XP of a learner whose session ended', async () => {
    const first = await server.user();
    const page = await open(EXERCISE, first);
    // A save would find the session gone before Submit does.
    await page.route(
      '**/drafts*',
      (route) => route.request().method() === 'GET' && route.continue(),
    );
    await typeCode(page, RIGHT);
    await page.context().clearCookies();
    await press(page, 'Submit');
    await press(page.getByRole('dialog'), 'Sign up');
    await Promise.all([page.waitForEvent('load'), sendAccountForm(page, sampleAccount('Next'))]);

    await expectText(banner(page), 'Next');
    await expectText(editor(page), 'clamp');
    await editor(page).click();
    await page.keyboard.press('ControlOrMeta+Z');
    expect(await editor(page).innerText()).not.toContain('Math.min');
    expect(await countSubmissions()).toBe(0);

    // It has waited in the browser for its owner.
    await signIn(page, keysOf(first));
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expectText(editor(page), 'Math.min');
  });

  test('signing in to submit never sends the starter in the place of a saved draft', async () => {
    const learner = await server.user();
    const draft = { writer: 'elsewhere', sequence: 1, seen: {}, setAside: null, code: RIGHT };
    await learner.call('saveDraft', { params: CLAMP, body: draft });
    const page = await open(EXERCISE);
    await editor(page).waitFor();
    await press(page, 'Submit');
    await sendAccountForm(page, keysOf(learner));
    await expectText(editor(page), 'Math.min');

    await press(page, 'Submit');
    await expectText(page.getByRole('dialog'), 'XP');
    const sent = server.db.selectFrom('submissions').where('userId', '=', learner.id);
    expect(await sent.select('code').execute()).toEqual([{ code: RIGHT }]);
  });

  test('is not renamed by a form that was opened as someone else', async () => {
    const [first, next] = [await server.user(), await server.user()];
    const page = await open('/account', first);
    await page.getByLabel('Display name').fill('Meant for the first');
    await signIn(page, keysOf(next));
    await pressExactly(page, 'Save');
    await expectText(main(page), next.email);
    expect((await next.call('getMe')).name).toBe(next.name);
    expect((await first.call('getMe')).name).toBe(first.name);
  });

  test('a tab follows a promotion and a password reset, and keeps a form being typed', async () => {
    const [admin, user] = [await server.user('admin'), await server.user()];
    const params = { id: user.id };
    const reset = async () => {
      const token = tokenOf((await admin.call('issuePasswordReset', { params })).url);
      await server.visitor().call('resetPassword', { params: { token }, body: keysOf(user) });
    };
    const page = await open('/', user);
    await expectText(banner(page), user.name);
    await admin.call('changeUser', { params, body: { role: 'instructor' } });
    await follow(banner(page), 'Classes');
    await expectText(banner(page), 'Studio');

    await press(page, 'New class');
    await page.getByLabel('Name').fill('Typed in time');
    await reset();
    await page.keyboard.press('Enter');
    const locked = page.getByRole('dialog', { name: 'Your session has ended' });
    await locked.waitFor();
    expect(await locked.innerText()).not.toContain('New class');
    expect(await locked.getByLabel('Name').isVisible()).toBe(false);
    await press(locked, 'Sign in');
    await sendAccountForm(page.getByRole('dialog', { name: 'Sign in' }), keysOf(user));
    await page.getByRole('dialog', { name: 'Sign in' }).waitFor({ state: 'detached' });
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.locator('[type=submit]').click();
    await page.getByRole('heading', { name: 'Typed in time' }).waitFor();

    await reset();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await page.waitForURL('/sign-in');
    expect(await banner(page).innerText()).not.toContain(user.name);
  });
});
