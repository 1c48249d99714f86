import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  PHONE,
  press,
  sampleAccount,
  sendAccountForm,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';

describeBrowser('roles', (newPage) => {
  const server = useServer();
  const blankPage = (options = {}) => newPage({ baseURL: server.running.url, ...options });

  test('an admin sets the site up, closes sign-up, invites, and resets a password', async () => {
    const admin = await blankPage({ viewport: PHONE });
    const guest = await blankPage({ expectedNoise: /status of 410/ });
    const takeLink = async () => {
      const url = await admin.getByLabel('One-time link').inputValue();
      await press(admin, 'Close');
      return url;
    };

    await admin.goto(server.running.setupUrl!);
    await expectText(admin.getByRole('main'), 'Set up Toolsmith');
    await expectAccessible(admin);
    await sendAccountForm(admin, sampleAccount('Sample admin'));
    await follow(admin, 'Admin');
    await Promise.all([
      admin.getByLabel('Sign-up is by invitation only').click(),
      admin.waitForResponse((response) => response.request().method() === 'PATCH'),
    ]);
    await guest.goto('/sign-up');
    await expectText(guest.getByRole('main'), 'Sign-up is by invitation');

    await press(admin, 'Invite someone');
    await admin.getByRole('dialog').getByLabel('Role').selectOption('instructor');
    await expectAccessible(admin);
    await press(admin, 'Create the link');
    const invitation = await takeLink();
    await guest.goto(invitation);
    await sendAccountForm(guest, sampleAccount('Sample <i>guest</i>'));
    await expectText(guest.getByRole('banner'), 'Sample <i>guest</i>');
    await guest.goto('/admin');
    await expectText(guest.getByRole('main'), 'Your role does not allow this');
    await guest.goto(invitation);
    await expectText(guest.getByRole('main'), 'This link no longer works');
    await expectText(guest.getByRole('main'), 'If you have used it before, just sign in');

    await admin.getByRole('searchbox').fill('guest');
    expect(await admin.getByLabel('Role of Sample <i>guest').inputValue()).toBe('instructor');
    await expectAccessible(admin);
    await press(admin, 'Actions on Sample <i>guest');
    await admin.getByRole('menuitem', { name: 'Reset the password' }).click();
    await guest.context().clearCookies();
    await guest.goto(await takeLink());
    await sendAccountForm(guest, { password: 'another sample password' });
    await expectText(guest.getByRole('banner'), 'Sample <i>guest</i>');
  });
});
