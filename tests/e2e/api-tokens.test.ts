import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  sampleAccount,
  sendAccountForm,
} from '../support/browser-actions.ts';
import { describeSite } from '../support/browser.ts';
import { createClient } from '../support/server-client.ts';

describeSite('API tokens', (site) => {
  test('a token made on the page works in a script until it is revoked there', async () => {
    const page = await site.newPage();
    await page.goto(site.server.setupUrl!);
    await sendAccountForm(page, sampleAccount('Sample admin'));
    await page.getByRole('button', { name: 'Sample admin' }).click();
    await page.getByRole('menuitem', { name: 'API tokens' }).click();
    await page.getByRole('button', { name: 'New token' }).click();
    await page.getByLabel('Name').fill('Marks');
    await page.getByRole('button', { name: 'Create the token' }).click();
    const authorization = `Bearer ${await page.getByLabel('Your token').inputValue()}`;
    await page.getByRole('button', { name: 'Close' }).click();
    await expectAccessible(page);

    const script = createClient(site.server.url, { authorization });
    expect((await script.call('getMe')).name).toBe('Sample admin');
    await page.getByRole('button', { name: 'Revoke Marks' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke', exact: true }).click();
    await expectText(page.getByRole('main'), 'You have no token');
    expect((await script.request('getMe')).status).toBe(401);

    await page.getByRole('link', { name: 'Admin', exact: true }).click();
    await page.getByRole('link', { name: 'Audit log' }).click();
    await expectText(page.getByRole('row', { name: 'token-revoked' }), 'name: "Marks"');
    await expectAccessible(page);
  });
});
