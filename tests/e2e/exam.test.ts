import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  openTab,
  PHONE,
  press,
  pressExactly,
  signIn,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { DISGUISES, honestAnswer } from '../support/sample-answers.ts';
import { PASSWORD, tokenOf } from '../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, useServer } from '../support/server.ts';

const ANNS = honestAnswer(1, 8);

describeBrowser('an exam', (newPage) => {
  const server = useServer();
  const main = (page: Page) => page.getByRole('main');
  const dialog = (page: Page) => page.getByRole('dialog').last();

  test('runs from its set-up to released marks', { timeout: 180_000 }, async () => {
    const owner = await server.user('instructor');
    const learners = await Promise.all(
      ['Ann', 'Bo', 'Cy', 'Di'].map((name) => server.user('learner', `Sample ${name}`)),
    );
    const [ann, bo, cy, di] = learners;
    const { id, joinUrl } = await owner.call('createClass', {
      body: { name: 'C', timeZone: 'UTC' },
    });
    for (const learner of learners)
      await learner.call('joinClass', { params: { token: tokenOf(joinUrl!) } });
    async function open({ email }: typeof owner) {
      const page = await newPage({ baseURL: server.running.url, expectedNoise: /status of 403/ });
      await signIn(page, { email, password: PASSWORD });
      await page.goto(`/classes/${id}`);
      return page;
    }
    async function start(page: Page, code: string) {
      await pressExactly(page, 'Start');
      await page.getByLabel('Access code').fill(code);
      await press(page, 'Start now');
    }
    async function release(name: string) {
      await press(teacher, 'Actions');
      await teacher.getByRole('menuitem', { name }).click();
    }

    const teacher = await open(owner);
    await openTab(teacher, 'Learners');
    await press(teacher, 'Extra time for Sample Bo');
    await teacher.getByLabel('Time factor').fill('1,33');
    await pressExactly(teacher, 'Save');
    await expectText(main(teacher), '× 1.33');
    await openTab(teacher, 'Assignments');
    await follow(teacher, 'New assignment');
    await teacher.getByLabel('Title').fill('Final');
    await teacher.getByRole('checkbox', { name: 'Clamp' }).check();
    await teacher.getByLabel('Kind of assignment').selectOption('Exam');
    await teacher.getByLabel('Access code').fill('maple');
    await press(teacher, 'Create the assignment');
    await openTab(teacher, 'Marking');
    await press(teacher, 'Rubric');
    await teacher.getByLabel('Points marked by hand').fill('5');
    await press(teacher, 'Add an item');
    await teacher.getByLabel('Item 1', { exact: true }).fill('Clear names');
    await teacher.getByLabel('Points of item 1').fill('3');
    await press(teacher, 'Save the rubric');
    await dialog(teacher).waitFor({ state: 'hidden' });
    await openTab(teacher, 'Assignments');

    // Ann submits, goes on typing, and closes her browser.
    const first = await open(ann!);
    await start(first, 'oak');
    await expectText(dialog(first), 'That is not the access code');
    await first.getByLabel('Access code').fill('maple');
    await press(first, 'Start now');
    await follow(first, 'Clamp');
    await expectText(first.getByRole('timer'), '59:');
    await typeCode(first, HALF);
    await press(first, 'Submit');
    await expectText(main(first), 'You see only the visible tests');
    const sent = await server.db.selectFrom('submissions').select('id').executeTakeFirstOrThrow();
    await expectText(main(first), `Receipt ${sent.id.slice(-8)}`);
    await typeCode(first, ANNS);
    const saved = async () =>
      (await server.db.selectFrom('examDrafts').select('code').execute()).map(({ code }) => code);
    await first.close({ runBeforeUnload: true });
    await expect.poll(saved).toEqual([ANNS]);

    // Cy hands in a disguised copy of her work, and Di her own.
    const [exam] = (await owner.call('listAssignments', { params: { class: id } })).assignments;
    for (const [learner, code] of [
      [cy, DISGUISES['all three'](ANNS)],
      [di, honestAnswer(2, 8)],
    ] as const) {
      const params = { class: id, assignment: exam!.id };
      await learner!.call('startSitting', { params, body: { accessCode: 'maple' } });
      await learner!.call('submitSolution', { params: CLAMP, body: { code } });
    }

    const second = await open(bo!);
    await start(second, 'maple');
    await follow(second, 'Clamp');
    await expectText(second.getByRole('timer'), '1:19:');

    server.clockOffsetMs = 61 * 60_000;
    await follow(teacher, 'Live view');
    await expectText(teacher.getByRole('row', { name: 'Sample Ann' }), 'Time over');
    await press(teacher, 'Add minutes for Sample Bo');
    await teacher.getByLabel('Minutes to add').fill('5');
    await pressExactly(teacher, 'Add');
    await expectText(teacher.getByRole('row', { name: 'Sample Bo' }), '23:');
    await teacher.setViewportSize(PHONE);
    await expectAccessible(teacher);
    await teacher.goBack();
    await release('Release the results');
    await expectText(dialog(teacher), '1 learner can still hand in work');
    await pressExactly(teacher, 'Cancel');

    // Bo's page hears of the new end by itself.
    await typeCode(second, HALF);
    await second.evaluate(() => dispatchEvent(new Event('blur')));
    await expect.poll(saved).toEqual([HALF]);
    server.clockOffsetMs = 86 * 60_000;
    await second.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expectText(main(second), 'Time is over, and new work doesn’t count');
    await second.setViewportSize(PHONE);
    await expectAccessible(second);
    await expect.poll(saved).toEqual([]);
    await server.running.services.queue.idle();

    await openTab(teacher, 'Similarity');
    await pressExactly(teacher, 'Compare the answers');
    await teacher.getByRole('link', { name: '100%: see Sample Ann and Sample Cy' }).waitFor();
    await openTab(teacher, 'Marking');
    await follow(teacher, 'Mark Clamp');
    await press(teacher, 'Start marking');
    await expectText(main(teacher), 'Draft handed in at the end');
    await teacher.getByRole('checkbox', { name: 'Clear names' }).check();
    await press(teacher, 'Save and next');
    await expectText(teacher.locator(':focus'), 'Sample Bo');

    await teacher.getByRole('link', { name: 'C', exact: true }).click();
    await openTab(teacher, 'Assignments');
    await release('Release the answers to all');
    await pressExactly(teacher, 'Release');
    await expectText(main(teacher), 'Results released');
    await second.getByRole('link', { name: 'C', exact: true }).click();
    await follow(second, 'Clamp');
    await expectText(main(second), '5 / 15');
    await press(second, 'reference');
    await expectText(dialog(second), 'clamp(9, 5)');

    const atHome = await open(ann!);
    await expectText(main(atHome), '13 / 15');
    await press(atHome, 'Feedback on Clamp');
    await atHome.getByLabel('Reply to the staff').fill('Where did two points go?');
    await pressExactly(atHome, 'Send');
    await expectText(dialog(atHome), 'Awaits an answer');
    await openTab(teacher, 'Marking');
    await expectText(main(teacher), 'Where did two points go?');
  });
});
