import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  download,
  expectAccessible,
  expectText,
  follow,
  openTab,
  PHONE,
  press,
  pressExactly,
  sampleAccount,
  sendAccountForm,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { inDays } from '../support/classes.ts';
import { PASSWORD } from '../support/server-client.ts';
import { dispatcherFile, SOLUTION, useBuiltInCourses } from './dispatcher.ts';

const ROSTER =
  'Nom;Prénom;Courriel\r\nExemple;Élise;elise@example.org\r\nExemple;Zoé;zoe@example.org\r\n';

const evening = (days: number) => `${inDays(days).slice(0, 10)}T18:00`;

async function downloadRows(page: Page, button: string) {
  const bytes = await download(page, () => pressExactly(page, button));
  return parse<Record<string, string>>(bytes, { bom: true, columns: true });
}

describeBrowser('an instructor’s term', (newPage) => {
  const server = useBuiltInCourses();
  const blankPage = (options = {}) => newPage({ baseURL: server.running.url, ...options });

  test('goes from a roster to exported marks', async () => {
    const { email } = await server.user('admin', 'Sample instructor');
    const teacher = await blankPage({ timezoneId: 'Europe/Paris' });
    const learner = await blankPage({
      locale: 'fr-FR',
      timezoneId: 'America/Toronto',
      viewport: PHONE,
    });
    const [staffPage, dialog] = [teacher.getByRole('main'), teacher.getByRole('dialog')];
    const learnerPage = learner.getByRole('main');

    await teacher.goto('/classes');
    await sendAccountForm(teacher, { email, password: PASSWORD });
    await pressExactly(teacher, 'New class');
    await teacher.getByLabel('Name of the class').fill('Sample <b>class</b>');
    await pressExactly(teacher, 'Create the class');

    // The roster, whose first row a learner claims.
    await openTab(teacher, 'Learners');
    await teacher.locator('input[type=file]').setInputFiles({
      name: 'roster.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(ROSTER, 'latin1'),
    });
    await pressExactly(teacher, 'Import 2 learners');
    const [row] = await downloadRows(teacher, 'Download links');
    await expectAccessible(teacher);
    await learner.goto(Object.values(row!).find((value) => value.startsWith('http'))!);
    await sendAccountForm(learner, sampleAccount());
    await expectText(learnerPage, 'Aucun devoir');

    // An assignment whose deadline has passed.
    await openTab(teacher, 'Assignments');
    await follow(teacher, 'New assignment');
    await teacher.getByLabel('Title').fill('Week 1');
    await teacher.getByLabel('Opens').fill(evening(-9));
    await teacher.getByLabel('Deadline').fill(evening(-2));
    await teacher.getByLabel('Course', { exact: true }).selectOption('ai-engineering');
    await teacher.getByRole('checkbox', { name: 'Execute a tool' }).check();
    await teacher.getByText('All the rules').click();
    await teacher.getByLabel('Attempts for each exercise').fill('2');
    await expectText(staffPage, 'The built-in course’s solutions are public');
    await expectAccessible(teacher);
    await pressExactly(teacher, 'Create the assignment');
    await expectText(staffPage, 'Closed');

    // An extension opens it again for one learner.
    await pressExactly(teacher, 'Extensions');
    await dialog.getByRole('checkbox', { name: 'Élise' }).check();
    await dialog.getByLabel('New deadline').fill(evening(3));
    await pressExactly(teacher, 'Extend for 1 learner');
    await expectText(dialog, '1 learner has an extension');
    await expectAccessible(teacher);
    await pressExactly(teacher, 'Close');

    await learner.reload();
    for (const text of ['Prolongé', '18:00', 'chez vous', '2 tentatives restantes'])
      await expectText(learnerPage, text);
    await follow(learner, 'Exécuter un outil');
    await typeCode(learner, dispatcherFile('mistakes/no-await.ts'));
    await press(learner, /^Soumettre/);
    await pressExactly(learner, 'Annuler');
    await press(learner, /^Soumettre/);
    await expectText(learner.getByRole('dialog'), 'Il vous reste 2 tentatives');
    await pressExactly(learner, 'Soumettre');
    await expectText(learnerPage, '1 tentative restante');
    await typeCode(learner, SOLUTION);
    await learner.keyboard.press('ControlOrMeta+Shift+Enter');
    await expectText(learner.getByRole('dialog'), 'votre dernière tentative');
    await pressExactly(learner, 'Soumettre');
    await follow(learner, 'Retour à la classe');
    await expectText(learnerPage, '10 / 10');

    // The gradebook, by keyboard.
    await openTab(teacher, 'Gradebook');
    await teacher.getByRole('button', { name: /^10, Passed, Élise/ }).focus();
    await teacher.keyboard.press('ArrowDown');
    expect(await teacher.locator(':focus').getAttribute('aria-label')).toMatch(/^Not started, Zoé/);
    await expectAccessible(teacher);
    await teacher.keyboard.press('ArrowUp');
    await teacher.keyboard.press('Enter');
    await dialog.getByLabel('Submission').selectOption({ label: '1 of 2 · Failed' });
    await expectText(dialog, 'Hidden tests');
    await dialog.getByLabel('Comment for the learner').fill('Mind the <await>.');
    await pressExactly(teacher, 'Add the comment');
    await dialog.getByLabel('New score').fill('8,5');
    await dialog.getByLabel('Reason').fill('Worked in a pair');
    await pressExactly(teacher, 'Override the score');
    await expectText(dialog, '8.5 / 10');
    await expectAccessible(teacher);
    await pressExactly(teacher, 'Close');

    await learner.reload();
    for (const text of ['8,5 / 10', 'Mind the <await>.']) await expectText(learnerPage, text);
    await expectAccessible(learner);

    await pressExactly(teacher, 'Export marks');
    expect(await downloadRows(teacher, 'Download marks')).toMatchObject([
      { Name: 'Élise Exemple', Total: '8.5' },
      { Name: 'Zoé Exemple', Total: '' },
    ]);
    await pressExactly(teacher, 'Close');

    await teacher.setViewportSize(PHONE);
    await openTab(teacher, 'Insights');
    await expectText(staffPage, '1 passed of 1 who tried');
    await expectAccessible(teacher);
    await openTab(teacher, 'Settings');
    await expectText(staffPage, 'Sample instructor');
    await expectAccessible(teacher);
  });

  test('lets a visitor sign up and join by the class’s link', async () => {
    const owner = await server.user('instructor');
    const body = { name: 'Sample seminar', timeZone: 'UTC' };
    const { joinUrl } = await owner.call('createClass', { body });
    const visitor = await blankPage();
    await visitor.goto(joinUrl!);
    await expectText(visitor.getByRole('main'), 'Sample seminar');
    await expectAccessible(visitor);
    await follow(visitor, 'Create an account to join');
    await sendAccountForm(visitor, sampleAccount());
    await pressExactly(visitor, 'Join the class');
    await expectText(visitor.getByRole('main'), '1 learner');
    await visitor.goto('/classes');
    await expectText(visitor.getByRole('main'), 'Sample seminar');
    await expectAccessible(visitor);
  });
});
