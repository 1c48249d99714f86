import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  navigate,
  press,
  pressExactly,
  sampleAccount,
  shareSession,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { DAY_MS, sampleClass } from '../support/classes.ts';
import { useServer } from '../support/server.ts';

describeBrowser('forms', (newPage) => {
  const server = useServer();

  async function open(path: string, user?: { cookie: string }, options = {}) {
    const page = await newPage({ baseURL: server.running.url, ...options });
    if (user) await shareSession(page, user);
    await page.goto(path);
    return page;
  }

  test('a second Enter or a double click makes one class, and one token', async () => {
    const owner = await server.user('instructor');
    const page = await open('/classes', owner);
    // The dialog stays up while the class's own page downloads.
    const download = Promise.withResolvers<undefined>();
    await page.route('**/class-page-*.js', (route) =>
      download.promise.then(() => route.continue()),
    );
    await press(page, 'New class');
    await page.getByLabel('Name').fill('Only one');
    const asked = page.waitForRequest('**/class-page-*.js');
    for (const wait of [undefined, asked, page.waitForTimeout(1000)]) {
      await page.keyboard.press('Enter');
      await page.keyboard.press('Enter');
      await wait;
    }
    await page.keyboard.press('Enter');
    download.resolve(undefined);
    await page.getByRole('heading', { name: 'Only one' }).waitFor();
    expect((await owner.call('listClasses')).classes).toHaveLength(1);

    server.clockOffsetMs = -8 * DAY_MS;
    await owner.call('createApiToken', { body: { name: 'Old', lifetimeDays: 7 } });
    server.clockOffsetMs = 0;
    await navigate(page, '/account/tokens');
    await press(page, 'New token');
    await page.getByLabel('Name').fill('Fresh');
    await page.getByRole('button', { name: 'Create the token' }).dblclick();
    await page.getByLabel('Your token').waitFor();
    await press(page, 'Close');
    expect((await owner.call('listApiTokens')).tokens).toHaveLength(2);
    await expectText(page.getByRole('row', { name: 'Old' }), 'Expired');
    expect(await page.getByRole('row', { name: 'Fresh' }).innerText()).not.toContain('Expired');
  });

  test('the first click after a correction is not lost', async () => {
    const page = await open('/sign-up');
    const { name, email, password } = sampleAccount();
    await press(page, 'Create account');
    await page.getByLabel('Display name').fill(name);
    await page.getByLabel('E-mail').fill(email);
    await page.getByLabel('Password').pressSequentially(password.slice(0, 7));
    await expectText(page.getByRole('main'), 'Use 8 to 128 characters');
    await page.keyboard.type(password.slice(7));
    const button = page.getByRole('button', { name: 'Create account' });
    await button.hover();
    const place = await button.boundingBox();
    await page.mouse.down();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await button.boundingBox()).toEqual(place);
    await page.mouse.up();
    await expectText(page.getByRole('banner'), name);
  });

  test('a field is corrected in the page’s language, whatever the browser’s is', async () => {
    const owner = await server.user('instructor');
    const { params, assignment } = await sampleClass(server, owner);
    const path = `/classes/${params.class}/assignments/${assignment.id}`;
    const page = await open(path, owner, { locale: 'fr-FR' });
    await page.locator('[name=title]').fill('  ');
    await page.locator('[name=deadline]').press('Backspace');
    await page.getByRole('textbox', { name: /^Points/ }).fill('-1');
    await page.locator('[type=submit]').click();
    for (const text of ['Remplissez ce champ', 'la date et l’heure en entier', 'un nombre de 0 à'])
      await expectText(page.getByRole('main'), text);
    expect(await page.locator(':focus').getAttribute('name')).toBe('title');
    await expectAccessible(page);

    await navigate(page, '/studio');
    await press(page, 'Importer');
    await page.locator('[type=submit]').click();
    await expectText(page.getByRole('dialog'), 'Choisissez un fichier');
  });

  test('a stale form sends only what was changed on it', async () => {
    const owner = await server.user('instructor');
    const { params } = await sampleClass(server, owner);
    const page = await open('/account', owner);
    await page.getByLabel('Display name').fill('Renamed');
    await owner.call('changeAccount', { body: { onLeaderboards: false } });
    await pressExactly(page, 'Save');
    await expectText(page.getByRole('status'), 'Saved');
    expect(await owner.call('getMe')).toMatchObject({ name: 'Renamed', onLeaderboards: false });
    expect(await page.getByLabel('Show me on leaderboards').isChecked()).toBe(false);

    await navigate(page, `/classes/${params.class}/settings`);
    await page.getByLabel('Time zone of its deadlines').selectOption('UTC');
    await owner.call('changeClass', { params, body: { name: 'Named elsewhere' } });
    await pressExactly(page, 'Save');
    await page.getByRole('heading', { name: 'Named elsewhere' }).waitFor();
    expect((await owner.call('getClass', { params })).timeZone).toBe('UTC');
  });

  test('an invitation-only site offers no sign-up on the join page', async () => {
    const admin = await server.user('admin');
    const { token } = await sampleClass(server, admin);
    await admin.call('changeSettings', { body: { signUp: 'invitation' } });
    const page = await open(`/join/${token}`);
    await expectText(page.getByRole('main'), 'Sign-up is by invitation');
    expect(await page.locator('a[href="/sign-up"]').count()).toBe(0);
  });
});
