import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  PHONE,
  press,
  pressExactly,
  sendAccountForm,
  shareSession,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { sampleClass } from '../support/classes.ts';
import { createClient, PASSWORD } from '../support/server-client.ts';
import { useServer } from '../support/server.ts';

describeBrowser('accounts', (newPage) => {
  const server = useServer();

  async function open(path: string, user: { cookie: string }, options = {}) {
    const page = await newPage({ baseURL: server.running.url, ...options });
    await shareSession(page, user);
    await page.goto(path);
    return page;
  }

  test('an admin confirms a role, cancels an invitation, and reads both in the log', async () => {
    const [admin, learner] = [
      await server.user('admin', 'Ada'),
      await server.user('learner', 'Lee'),
    ];
    const body = { role: 'admin', email: 'guest@example.test' } as const;
    await admin.call('issueInvitation', { body });
    const page = await open('/admin', admin, { viewport: PHONE });
    const dialog = page.getByRole('dialog');
    await page.getByRole('combobox', { name: 'Role of Lee' }).press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await expectText(dialog, 'Lee will create and run classes');
    await page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });
    expect((await learner.call('getMe')).role).toBe('learner');

    await page.getByRole('combobox', { name: 'Role of Lee' }).press('ArrowDown');
    await dialog.getByLabel('Change to').press('ArrowDown');
    await expectText(dialog, 'Lee will see every class');
    await pressExactly(dialog, 'Change');
    await expect.poll(async () => (await learner.call('getMe')).role).toBe('admin');

    const invitations = page.getByRole('group', { name: 'Open invitations' });
    await expectText(invitations, 'Ada');
    await expectAccessible(page);
    await press(invitations, body.email);
    await invitations.waitFor({ state: 'detached' });
    await follow(page, 'Audit log');
    await expectText(
      page.getByRole('table'),
      'Ada cancelled the invitation of guest@example.test as admin.',
    );
    await expectText(
      page.getByRole('table'),
      `Ada changed the role of Lee (${learner.email}) from learner to admin.`,
    );
    const { x, width } = (await page.getByRole('table').boundingBox())!;
    expect(x + width).toBeLessThan(PHONE.width);
  });

  test('an owner changes their password, and learns what they must hand over to leave', async () => {
    const owner = await server.user('instructor');
    await sampleClass(server, owner);
    const page = await open('/account', owner, { expectedNoise: /status of 409/ });
    const dialog = page.getByRole('dialog');
    const newPassword = 'another sample password';
    await press(page, 'Change my password');
    await sendAccountForm(dialog, { password: PASSWORD, newPassword });
    await expectText(page.getByRole('main'), 'Your password is changed');

    await press(page, 'Delete my account');
    await sendAccountForm(dialog, { password: newPassword });
    await expectText(dialog, 'You are the only owner of Sample class.');
  });

  test('a leaderboard that is turned off has no link left, and a token works until it is revoked', async () => {
    const admin = await server.user('admin', 'Sample admin');
    const { params } = await sampleClass(server, admin);
    const page = await open(`/classes/${params.class}/settings`, admin);
    const links = page.locator('a[href^="/leaderboard"]');
    await expect.poll(() => links.count()).toBe(2);
    await page.getByLabel('Rank this class’s learners').click();
    await expect.poll(() => links.count()).toBe(1);
    await page.getByRole('link', { name: 'Admin', exact: true }).click();
    await page.getByLabel('Show leaderboards').click();
    await expect.poll(() => links.count()).toBe(0);
    expect((await admin.call('getSettings')).leaderboards).toBe('off');

    await press(page.getByRole('banner'), 'Sample admin');
    await page.getByRole('menuitem', { name: 'API tokens' }).click();
    await press(page, 'New token');
    await page.getByLabel('Name').fill('Marks');
    await press(page, 'Create the token');
    const authorization = `Bearer ${await page.getByLabel('Your token').inputValue()}`;
    await press(page, 'Close');
    await expectAccessible(page);

    const script = createClient(server.running.url, { authorization });
    expect((await script.call('getMe')).name).toBe('Sample admin');
    await press(page, 'Revoke Marks');
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke', exact: true }).click();
    await expectText(page.getByRole('main'), 'You have no token');
    expect((await script.request('getMe')).status).toBe(401);

    await page.getByRole('link', { name: 'Admin', exact: true }).click();
    await follow(page, 'Audit log');
    await expectText(page.getByRole('table'), 'Sample admin revoked the API token “Marks”.');
    await expectAccessible(page);
  });
});
