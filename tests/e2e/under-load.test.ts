import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  PHONE,
  press,
  sampleAccount,
  sendAccountForm,
  signUp,
  typeCode,
} from '../support/browser-actions.ts';
import { describeSite, type Site } from '../support/browser.ts';
import { freezeChildren } from '../support/processes.ts';
import { DISPATCHER, SOLUTION, WRONG_ANSWER } from './dispatcher.ts';

const results = (page: Page) => page.getByRole('region', { name: 'Results' });

function suite(site: Site) {
  async function openExercise() {
    const page = await site.newPage({ expectedNoise: /status of 50[37]/ });
    await signUp(page);
    await page.goto(DISPATCHER);
    await typeCode(page, WRONG_ANSWER);
    return page;
  }

  /** Returns what empties it again. */
  async function fillQueue(page: Page) {
    const thaw = freezeChildren(site.server.pid);
    const run = () => page.request.post(`/api${DISPATCHER}/runs`, { data: { code: '' } });
    const runs = [run(), run(), run()];
    expect((await Promise.race(runs)).status()).toBe(503);
    return () => Promise.all([thaw(), ...runs]);
  }

  test('a refused run goes through by itself, nothing holds up a submit, and a full disk is named', async () => {
    const admin = await site.newPage();
    await admin.goto(site.server.setupUrl!);
    await sendAccountForm(admin, sampleAccount('Sample admin'));
    await follow(admin, 'Admin');
    await follow(admin, 'Server status');
    const page = await openExercise();

    let empty = await fillQueue(page);
    await press(page, 'Run');
    await expectText(results(page), 'You can still submit. Next try in');
    await empty();

    await expectText(results(page), 'Ran in');
    expect(await results(page).innerText()).not.toContain('busy');

    empty = await fillQueue(page);
    await press(page, 'Run');
    await expectText(results(page), 'Next try in');
    await press(page, 'Submit');
    await typeCode(page, SOLUTION);
    await press(page, 'Submit');
    await expectText(admin.getByRole('main'), 'Ungraded submissions\n2');
    await expectText(admin.getByRole('alert'), 'The queue is full');
    await empty();

    await expectText(page.getByRole('dialog'), '+20 XP');
    await expectText(admin.getByRole('row', { name: 'Submissions' }), 'Submissions\t2');
    await expectText(admin.getByRole('row', { name: 'permissionModel' }), 'Up');
    await admin.setViewportSize(PHONE);
    await expectAccessible(admin);

    await admin.close();
    await press(page, 'Close');
    await page.route('**/api/courses/**', (route) =>
      route.request().method() === 'GET'
        ? route.fallback()
        : route.fulfill({ status: 507, json: { code: 'storage-failed' } }),
    );
    await typeCode(page, '// mine');
    await press(page, 'Submit');

    await expectText(results(page), 'disk is full or read-only, so this was not stored');
    await page.reload();
    await expectText(page.locator('.view-lines'), '// mine');
    await expectText(page.getByRole('status'), 'disk is full or read-only. What you type is kept');
  });
}

describeSite('a server under load', suite, { env: { TOOLSMITH_QUEUE_DEPTH: '1' } });
