import { afterEach, beforeAll, expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  navigate,
  openTab,
  PHONE,
  press,
  pressExactly,
  shareSession,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { DAY_MS, inDays, sampleClass } from '../support/classes.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, RIGHT, useServer } from '../support/server.ts';

const OTHER = { course: 'basics', slug: 'other' };
const day = (days: number) => inDays(days).slice(0, 10);

describeBrowser('marks', (newPage) => {
  const server = useServer({
    ...exerciseFiles({}, 'basics/clamp'),
    ...exerciseFiles({ 'exercise.yaml': 'title: Other\nxp: 10' }, 'basics/other'),
  });
  let owner: Awaited<ReturnType<typeof server.user>>;
  beforeAll(async () => {
    owner = await server.user('instructor');
  });
  afterEach(() => {
    server.clockOffsetMs = 0;
  });

  async function open(path: string, user = owner) {
    const page = await newPage({ baseURL: server.running.url, expectedNoise: /status of 40[49]/ });
    await shareSession(page, user);
    await page.goto(path);
    return { page, main: page.getByRole('main'), dialog: page.getByRole('dialog').last() };
  }

  test('an edit lists the marks that it moves, and leaves another owner’s edit alone', async () => {
    const { join, params, assignment, change } = await sampleClass(server, owner);
    const [ann, bo] = [await join('Sample Ann'), await join('Sample Bo')];
    await ann.submit(RIGHT);
    const path = `/classes/${params.class}/assignments/${assignment.id}`;
    const { page, main, dialog } = await open(path);
    const stored = async () => (await owner.call('listAssignments', { params })).assignments[0]!;

    await page.getByLabel('Title').fill('Mine');
    await page.getByLabel('Points for Clamp').fill('5');
    const deadline = inDays(4);
    await change({ deadline, title: 'Theirs' });
    await pressExactly(page, 'Save');
    await expectText(main, 'Someone else changed this');
    await expectText(main, 'Theirs');

    await pressExactly(page, 'Save');
    await expectText(dialog, 'This changes the marks of 1 learner');
    expect(await dialog.getByRole('listitem').first().innerText()).toMatch(
      /Ann.*10 \/ 10\s+5 \/ 5/s,
    );
    await bo.submit(RIGHT);
    await pressExactly(page, 'Change the marks');
    await expectText(dialog, 'The marks have moved since you saw the list');
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
    expect((await stored()).points).toBe(10);
    await pressExactly(page, 'Change the marks');
    await page.getByRole('button', { name: 'Extensions' }).waitFor();
    expect(await stored()).toMatchObject({ title: 'Mine', points: 5, deadline });

    await press(page, 'Actions');
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await pressExactly(page, 'Delete');
    await expectText(main, 'Learners have work on Clamp');
    await expectText(main, 'set it to 0 points');

    await page.goto(path);
    await page.getByLabel('Deadline').fill(`${day(6)}T23:59`);
    await pressExactly(page, 'Save');
    await expect.poll(async () => (await stored()).deadline).toMatch(/:59:59\.999Z$/);
  });

  test('an extension changes only what was typed, and asks about work after the closing', async () => {
    const { join, params, ofAssignment } = await sampleClass(server, owner, { attemptLimit: 1 });
    const [ann, bo] = [await join('Sample Ann'), await join('Sample Bo')];
    server.clockOffsetMs = 2 * DAY_MS;
    await Promise.all([ann.submit(RIGHT), bo.submit(HALF)]);
    const { page, dialog } = await open(`/classes/${params.class}/gradebook`);
    await page.getByRole('button', { name: /^Sent after the closing, Sample Ann/ }).waitFor();
    const granted = async () =>
      (await owner.call('listExtensions', { params: ofAssignment })).extensions;

    await openTab(page, 'Assignments');
    await pressExactly(page, 'Extensions');
    await dialog.getByRole('checkbox', { name: /Ann.*1 sent after the closing/ }).check();
    await dialog.getByLabel('New deadline').fill(`${day(9)}T12:00`);
    await press(page, 'Extend for');
    await dialog.locator('select[aria-invalid=true]').waitFor();
    await expectAccessible(page);
    await dialog.getByLabel('Does it count?').selectOption('true');
    await press(page, 'Extend for');
    await pressExactly(page, 'Change the marks');
    await expectText(dialog, '1 learner has an extension');
    const [{ deadline } = { deadline: '' }] = await granted();
    expect(deadline).toMatch(/:00:59\.999Z$/);

    await dialog.getByRole('checkbox', { name: 'Ann' }).check();
    await dialog.getByLabel('Extra attempts').fill('1');
    await press(page, 'Extend for');
    await expectText(dialog, '1 extra attempt');

    await dialog.getByRole('checkbox', { name: 'All 2' }).check();
    await dialog.getByLabel('New deadline').fill(`${day(4)}T12:00`);
    await dialog.getByLabel('Does it count?').selectOption('false');
    await press(page, 'Extend for');
    await expectText(dialog, '2 learners have an extension');
    expect(await granted()).toMatchObject([{ deadline, extraAttempts: 1 }, { extraAttempts: 0 }]);
    expect([await ann.mark(), await bo.mark()]).toMatchObject([{ score: 10 }, { attemptsLeft: 1 }]);

    await press(page, 'End the extension of Sample Ann');
    await expectText(dialog, '1 mark would be lower');
    await pressExactly(page, 'Cancel');
    expect((await ann.mark()).score).toBe(10);
  });

  test('staff see a time factor, are warned before they archive an exam, and delete an empty class', async () => {
    const { join, params, ofAssignment } = await sampleClass(server, owner, {
      opensAt: '2020-01-01T09:00',
      deadline: '2060-01-01T09:00',
      accessCode: 'oak',
      results: 'on-release',
    });
    const [ann] = [await join('Sample Ann'), await join('Sample Bo')];
    await owner.call('setTimeFactor', { params: ann.cell, body: { timeFactor: 1.5 } });
    await ann.call('startSitting', { params: ofAssignment, body: { accessCode: 'oak' } });
    const { page, dialog } = await open(`/classes/${params.class}`);
    await pressExactly(page, 'Extensions');
    await dialog.getByRole('checkbox', { name: /Ann.*2080.*factor of 1.5/ }).check();
    await dialog.getByLabel('New deadline').fill('2062-01-01T09:00');
    await press(page, 'Extend for');
    await dialog.getByRole('checkbox', { name: /Ann.*208[23]/ }).waitFor();
    await pressExactly(page, 'Close');

    await openTab(page, 'Settings');
    await press(page, 'Archive the class');
    await expectText(dialog, 'Week 1 is still open for 2 learners');
    await expectText(dialog, 'Sitting it now: Sample Ann.');
    await expectText(dialog, 'The results of Week 1 stay withheld');
    expect((await owner.call('getClass', { params })).archived).toBe(false);
    await pressExactly(page, 'Archive');
    await page.getByRole('button', { name: 'Restore the class' }).waitFor();

    const { params: empty } = await sampleClass(server, owner);
    await navigate(page, `/classes/${empty.class}/settings`);
    await page.getByRole('button', { name: 'Archive the class' }).waitFor();
    await pressExactly(page, 'Delete the class');
    await pressExactly(page, 'Delete the class');
    await page.waitForURL('**/classes');
    await expect(owner.call('getClass', { params: empty })).rejects.toThrow('not-found');
  });

  test('an override is a share or a confirmed bonus, and it and a comment can be undone', async () => {
    const { join, params } = await sampleClass(server, owner);
    const learner = await join();
    await owner.call('addComment', { params: learner.cell, body: { text: 'Mind the bound.' } });
    const { page, dialog } = await open(`/classes/${params.class}/gradebook?assignment=999`);
    await press(page, 'Not started');

    await dialog.getByLabel('New score').fill('80%');
    await dialog.getByLabel('Reason').fill('Oral');
    await pressExactly(page, 'Override the score');
    await expectText(dialog, '8 / 10');
    await dialog.getByLabel('New score').fill('80');
    await pressExactly(page, 'Override the score');
    await expectText(dialog, 'Give 80 out of 10?');
    await pressExactly(page, 'Give the bonus');
    await expectText(dialog, '80 / 10');
    await pressExactly(page, 'Undo');
    await pressExactly(page, 'Change the marks');
    await expect.poll(async () => (await learner.mark()).score).toBe(8);

    await pressExactly(page, 'Remove the comment');
    await pressExactly(page, 'Restore');
    await expectText(dialog, 'Mind the bound.');
  });

  test('a learner stays in the assignment that they opened, for as long as it is there', async () => {
    const taught = await sampleClass(server, owner, { exercises: [CLAMP, OTHER] });
    const { params } = taught;
    const learner = await taught.join();
    const body = {
      title: 'Old',
      opensAt: inDays(-9),
      deadline: inDays(-8),
      exercises: [CLAMP, OTHER],
    };
    const old = await owner.call('createAssignment', { params, body });
    const { page, main } = await open(
      `/courses/basics/exercises/clamp?assignment=${old.id}`,
      learner,
    );
    await page.getByRole('link', { name: 'Next' }).click();
    await page.getByRole('heading', { name: 'Other' }).waitFor();
    await expectText(main, 'The assignment is closed');

    await owner.call('changeClass', { params, body: { archived: true } });
    await page.reload();
    await page.getByRole('heading', { name: 'Other' }).waitFor();
    expect(page.url()).not.toContain('assignment');
  });
});
