import { expect, test } from 'vitest';
import {
  expectText,
  follow,
  navigate,
  press,
  sampleAccount,
  sendAccountForm,
  typeCode,
} from '../support/browser-actions.ts';
import { describeSite } from '../support/browser.ts';
import { SOLUTION, WRONG_ANSWER } from './dispatcher.ts';

const ENGLISH = {
  locale: 'en-GB',
  signUp: 'Sign up',
  course: 'AI engineering',
  exercise: 'Execute a tool',
  run: 'Run',
  submit: 'Submit',
  failedTest: 'reports an unknown tool',
  expected: 'Expected',
  actual: 'Actual',
  hidden: '+ 6 hidden tests',
  notRun: 'Not run yet',
  openHint: 'Show a hint',
  hint: 'There are three ways out',
  hintsLeft: '2 left',
  seeLeaderboard: 'See the leaderboard',
  solved: 'Solved',
};

const FRENCH: typeof ENGLISH = {
  locale: 'fr-FR',
  signUp: 'S’inscrire',
  course: 'Ingénierie de l’IA',
  exercise: 'Exécuter un outil',
  run: 'Exécuter',
  submit: 'Soumettre',
  failedTest: 'signale un outil inconnu',
  expected: 'Attendu',
  actual: 'Obtenu',
  hidden: '+ 6 tests cachés',
  notRun: 'Pas encore exécutés',
  openHint: 'Afficher un indice',
  hint: 'Il y a trois issues',
  hintsLeft: '2 restants',
  seeLeaderboard: 'Voir le classement',
  solved: 'Résolu',
};

describeSite('a new learner', (site) => {
  /** Returns what checks that the work is still there. */
  async function solve(say: typeof ENGLISH) {
    const page = await site.newPage({ locale: say.locale, withTypes: say === ENGLISH });
    const account = sampleAccount(`Sample learner ${say.locale}`);
    const main = page.getByRole('main');

    await page.goto('/');
    await follow(page, say.signUp);
    await sendAccountForm(page, account);
    await follow(page, say.course);
    await follow(page, say.exercise);

    await typeCode(page, WRONG_ANSWER);
    await press(page, say.run);
    await expectText(page.getByRole('tab', { name: 'Tests' }), '4/5');
    const failure = page.locator('details[open]');
    await expectText(failure.locator('summary'), say.failedTest);
    await expectText(failure.getByRole('figure', { name: say.expected }), 'Unknown tool: search');
    await expectText(failure.getByRole('figure', { name: say.actual }), 'Missing tool: search');
    expect(await failure.locator('mark').allInnerTexts()).toEqual(['Unknown', 'Missing']);
    await expectText(page.getByRole('listitem').filter({ hasText: say.hidden }), say.notRun);

    expect(await main.innerText()).not.toContain(say.hint);
    await press(page, say.openHint);
    await expectText(main, say.hint);
    await expectText(main, say.hintsLeft);

    await typeCode(page, SOLUTION);
    await press(page, say.submit);
    await expectText(page.getByRole('dialog'), '+20 XP');
    await follow(page, say.seeLeaderboard);
    const expectXpAndRow = async () => {
      await expectText(page.getByRole('row', { name: account.name }), '20 XP');
      await expectText(page.getByRole('banner'), '20 XP');
    };
    await expectXpAndRow();

    return async () => {
      await page.reload();
      await expectXpAndRow();
      await navigate(page, '/courses/ai-engineering');
      await expectText(page.getByRole('link', { name: say.solved }), say.exercise);
    };
  }

  test('solves the dispatcher, in English and in French, and keeps its XP through a restart', async () => {
    const checks = [await solve(ENGLISH), await solve(FRENCH)];
    await site.restart();
    for (const expectKept of checks) await expectKept();
  });
});
