import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectText,
  focusEditor,
  follow,
  openTab,
  PHONE,
  press,
  sampleAccount,
  sendAccountForm,
  shareSession,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/server-client.ts';
import {
  DISPATCHER,
  dispatcherFile,
  SOLUTION,
  useBuiltInCourses,
  WRONG_ANSWER,
} from './dispatcher.ts';

const editor = (page: Page) => page.locator('.view-lines');
const results = (page: Page) => page.getByRole('region', { name: 'Results' });

describeBrowser('the exercise page', (newPage) => {
  const server = useBuiltInCourses();
  const blankPage = (options = {}) => newPage({ baseURL: server.running.url, ...options });

  async function openSignedIn(expectedNoise?: RegExp) {
    const page = await blankPage({ expectedNoise });
    const account = await server.user();
    await shareSession(page, account);
    await page.goto(DISPATCHER);
    return { page, account };
  }

  test('lets a visitor run and read hints, and keeps their code through a sign-up to submit', async () => {
    const page = await blankPage();
    await page.goto(DISPATCHER);
    await typeCode(page, WRONG_ANSWER);
    await page.reload();
    await expectText(editor(page), 'Missing tool');

    await press(page, 'Run');
    await expectText(results(page), '4 of 5 tests pass');
    for (const hint of ['three ways out', 'gives the tool or']) {
      await press(page, 'Show a hint');
      await expectText(page.getByRole('list', { name: 'Opened hints' }), hint);
    }
    await press(page, 'Submit');
    await press(page, 'Sign up');
    await sendAccountForm(page, sampleAccount());
    await expectText(results(page), 'of 11 tests pass');
    await page.reload();
    await expectText(editor(page), 'Missing tool');

    await press(page, 'Sample learner');
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.waitForURL('/');
    await page.goto(DISPATCHER);
    await expectText(editor(page), 'TODO: executeTool');

    // A fault of the platform's is owned up to, and a reset can be undone.
    const verdict = {
      status: 'internal-error',
      tests: [],
      diagnostics: [],
      output: '',
      durationMs: 0,
    };
    await page.route('**/runs', (route) => route.fulfill({ json: { verdict } }));
    await press(page, 'Run');
    await expectText(results(page), 'The platform is at fault');
    await expectText(results(page), 'costs you nothing');

    await typeCode(page, '// mine');
    await press(page, 'Reset to the starter code');
    await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click();
    await expectText(editor(page), 'TODO: executeTool');
    await focusEditor(page);
    await page.keyboard.press('ControlOrMeta+Z');
    await expectText(editor(page), '// mine');
  });

  test('loses neither draft when a visitor signs in to an account that has one', async () => {
    const { page, account } = await openSignedIn();
    await typeCode(page, '// signed in');
    await page.context().clearCookies();
    await page.reload();
    await typeCode(page, '// visiting');
    await follow(page, 'Sign in');
    await sendAccountForm(page, { email: account.email, password: PASSWORD });

    await expectText(editor(page), '// visiting');
    await page.reload();
    await press(page, 'Compare');
    await press(page, 'Switch to this one');
    await expectText(editor(page), '// signed in');
    await page.reload();
    await expectText(editor(page), '// signed in');
  });

  test('submits after an ended session, sends again under the same key when an answer is lost, and polls', async () => {
    const { page, account } = await openSignedIn(/status of 401|ERR_FAILED/);
    await typeCode(page, WRONG_ANSWER);
    await page.locator('[data-draft=saved]').waitFor();
    await page.context().clearCookies();
    await press(page, 'Submit');
    await sendAccountForm(page, { email: account.email, password: 'not the password' });
    await expectText(page.getByRole('dialog'), 'the password is wrong');
    await sendAccountForm(page, { password: PASSWORD });
    await expectText(results(page), '9 of 11 tests pass');

    const sent: { key?: string; id: string }[] = [];
    await page.route('**/submissions', async (route) => {
      const submission = await (await route.fetch()).json();
      sent.push({ key: route.request().headers()['idempotency-key'], id: submission.id });
      if (sent.length === 1) return route.abort();
      return route.fulfill({ status: 202, json: { id: submission.id, verdict: null } });
    });
    await typeCode(page, SOLUTION);
    await press(page, 'Submit');
    await expectText(page.getByRole('dialog'), '+20 XP');
    expect(sent).toEqual([{ key: expect.any(String), id: expect.any(String) }, sent[0]]);

    const turn = Promise.withResolvers<undefined>();
    await page.route('**/submissions/*', (route) => turn.promise.then(() => route.continue()));
    await press(page, 'Close');
    await press(page, 'Submit');
    await expectText(results(page), 'waits its turn');
    turn.resolve(undefined);
    await expectText(results(page).getByRole('status'), 'All the tests pass');
    expect(sent[2]!.key).not.toBe(sent[0]!.key);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('leads to the line of an error or an assertion, shows what is printed, and names a hidden test that fails', async () => {
    const { page } = await openSignedIn(/status of 500/);
    await typeCode(page, '// one\n// two\nconst = 3;\n');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expectText(results(page), 'Your code doesn’t compile');
    await press(page, 'Line 3, column 7');
    await page.keyboard.type('x ');
    await expectText(editor(page), 'const x = 3;');

    await typeCode(page, 'export function executeTool() {\n  throw new Error("Not yet");\n}\n');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expectText(page.locator('details[open]'), 'Not yet');
    await press(page, 'Line 2');
    await page.keyboard.press('F8');
    await expectText(page.locator('.marker-widget'), 'Not yet');

    await page.keyboard.press('Escape');
    const logging = WRONG_ANSWER.replace('  const tool', '  console.log("got", call.tool);\n$&');
    await typeCode(page, `${logging}console.log('<b>loaded</b>');`);
    await press(page, 'Run');
    await expectText(results(page), '4 of 5 tests pass');
    const marked = await page.locator('[data-marked-line]').getAttribute('data-marked-line');
    const line = dispatcherFile('visible.test.ts').split('\n')[Number(marked) - 1];
    expect(line).toContain("toEqual({ error: 'Unknown tool: search' })");

    await openTab(page, 'Console');
    await expectText(page.getByRole('figure', { name: 'While your code' }), '<b>loaded</b>');
    await expectText(page.getByRole('figure', { name: 'picks the right tool' }), 'got multiply');

    await typeCode(
      page,
      `${dispatcherFile('mistakes/assumes-an-error.ts')}console.log('left in');`,
    );
    await page.keyboard.press('ControlOrMeta+Shift+Enter');
    await expectText(results(page), 'Only hidden tests fail');
    await expectText(results(page), 'JavaScript can throw any value');
    const failed = page.getByRole('listitem').filter({ has: page.getByLabel('Failed') });
    expect(await failed.allInnerTexts()).toEqual(['reports a thrown value that is not an Error']);

    // On a phone, a result whose code has changed is marked, and a failed submit is scrolled to.
    await page.setViewportSize(PHONE);
    await typeCode(page, SOLUTION);
    await press(page, 'Run');
    await expectText(results(page), 'The visible tests pass');

    await press(page, 'Reset to the starter code');
    await press(page, 'Reset');
    await expectText(results(page), 'Out of date');
    expect(await results(page).innerText()).not.toContain('The visible tests pass');

    await page.route('**/submissions', (route) => route.fulfill({ status: 500 }));
    await editor(page).evaluate((lines) => lines.closest('section')!.scrollIntoView(false));
    await press(page, 'Submit');
    const top = async () => (await results(page).getByRole('alert').boundingBox())!.y;
    await expect.poll(top).toBeLessThan(PHONE.height - 40);
  });
});
