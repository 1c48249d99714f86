import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  PHONE,
  press,
  pressExactly,
  shareSession,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { file, saved, write } from '../support/studio-actions.ts';

const main = (page: Page) => page.getByRole('main');
const bug = (page: Page, title: string) =>
  main(page).getByRole('listitem').filter({ hasText: title });
const testsOf = (...tests: string[]) =>
  [
    `import { expect, test } from 'vitest';`,
    `import { deliveryFee as fee } from './solution.ts';`,
    ...tests,
  ].join('\n');

describeBrowser('an exercise whose learner writes the tests', (newPage) => {
  const server = useServer();

  async function visit(path: string, role: 'admin' | 'learner') {
    const page = await newPage({ withTypes: role === 'learner', baseURL: server.running.url });
    await shareSession(page, await server.user(role));
    await page.goto(path);
    return page;
  }

  test('an instructor makes one in the studio, and a learner fails and then passes it', async () => {
    const studio = await visit('/studio/basics', 'admin');
    await pressExactly(studio, 'New exercise');
    await studio.getByRole('dialog').getByLabel('Title').fill('Fee');
    await studio.getByRole('dialog').getByLabel('Kind').selectOption('write-tests');
    await pressExactly(studio, 'Create');
    await studio.getByRole('group', { name: 'never-free' }).getByLabel('Weight').fill('3');
    await write(
      studio,
      'statement.md',
      'Test `deliveryFee`: 5 below 50, then free. It throws below 0.',
    );
    await pressExactly(studio, 'Add a file');
    await studio.getByRole('menuitem', { name: 'Known mistake' }).click();
    await studio.getByRole('dialog').getByRole('textbox').press('Enter');
    await expectText(file(studio, 'mistakes/new-mistake.ts'), 'total >= 50');
    await write(studio, 'mistakes/new-mistake.ts', 'export const deliveryFee = () => 5;');
    await saved(studio);
    await pressExactly(studio, 'Check');
    await expectText(main(studio), 'The model answer also catches');
    await expectAccessible(studio);
    await pressExactly(studio, 'Add as bugs');
    await expectText(studio.getByRole('navigation', { name: 'Files' }), 'bug-2.ts');
    await pressExactly(studio, 'Publish');
    await expectText(main(studio), 'learners have this version');

    const page = await visit('/courses/basics/exercises/fee', 'learner');
    await expectText(bug(page, 'Large orders pay too'), 'Not tried');
    await typeCode(
      page,
      testsOf(
        `test('is free at 50', () => expect(fee(50)).toBe(0));`,
        `test('costs 4', () => expect(fee('1')).toBe(4));`,
      ),
    );
    await expect.poll(() => page.locator('.squiggly-error').count()).toBe(1);
    await press(page, 'Run');
    await expectText(main(page), '“costs 4” fails on the right code');
    await expectText(main(page), 'Line 4');
    await expectAccessible(page);

    await typeCode(page, testsOf(`test('is free', () => expect(fee(90)).toBe(0));`));
    await press(page, 'Submit');
    await expectText(bug(page, 'Large orders pay too'), 'Caught');
    await expectText(bug(page, 'off by one'), 'Missed');
    await expectText(bug(page, 'off by one'), 'Try the threshold itself.');
    await expectText(bug(page, 'A wrong total is accepted'), 'Missed');
    await page.setViewportSize(PHONE);
    await expectAccessible(page);

    await typeCode(
      page,
      testsOf(
        `test('charges', () => expect([0, 49, 50, 90].map((total) => fee(total))).toEqual([5, 5, 0, 0]));`,
        `test('refuses', () => expect(() => fee(-1)).toThrow(RangeError));`,
      ),
    );
    await press(page, 'Submit');
    await expectText(page.locator('body'), 'Your tests catch every bug');
  });
});
