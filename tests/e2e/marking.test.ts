import { expect, test } from 'vitest';
import { expectAccessible, expectText, PHONE, signIn } from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/server-client.ts';
import { RIGHT } from '../support/server.ts';
import { useMarkingSite } from '../server/reports/marking-site.ts';

const CODE = `/* Keeps a value\n   under its limit. */\n${RIGHT}`;

describeBrowser('marking', (newPage) => {
  const { server, setWork } = useMarkingSite();

  test('an assistant marks a class by keyboard alone, without seeing a name', async () => {
    const { assistant, column, join } = await setWork();
    const learners = [await join('Ann Sample', CODE), await join('Bo Sample', CODE)];
    const { rows } = await assistant.call('getMarkingSheet', { params: column });
    if (rows[0]!.number === 2) learners.reverse();
    const page = await newPage({ baseURL: server.running.url });
    const { keyboard } = page;
    const focused = page.locator(':focus');
    const keys = async (...names: string[]) => {
      for (const name of names) await keyboard.press(name);
    };
    async function reach(learner: string) {
      await expectText(focused, learner);
      await page.getByRole('group', { name: 'solution.ts' }).waitFor();
    }
    await signIn(page, { email: assistant.email, password: PASSWORD });
    await page.goto(`/classes/${column.class}/marking/${column.exercise}`);
    await page.getByLabel('Hide names').press('Space');

    await keys('n');
    await reach('Learner 1');
    await keys('1', '2', '1', 'l', 'ArrowDown', 'ArrowDown', 'Enter');
    await keyboard.type('Name 2 things less plainly');
    await keys('Control+Enter');
    await expect.poll(() => focused.getAttribute('aria-label')).toContain('line 3');
    expect(await page.getByRole('main').textContent()).not.toMatch(/Ann|Bo /);
    await expectAccessible(page);

    await keys('n');
    await reach('Learner 2');
    await keys('s');
    await expectText(page.getByRole('main'), '1 learner is left to mark');
    await keys('p');
    await reach('Learner 2');
    await keys('1', 'l', 'Enter');
    await keyboard.type('plain');
    await keys('Tab', 'Enter', 'Control+Enter');
    await expect.poll(() => focused.getAttribute('aria-label')).toContain('line 1');
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
    await keys('a');
    await keyboard.type('-0,5');
    await keys('Enter');
    await expectText(page.getByRole('main'), 'Nothing is left to mark');

    const text = 'Name 2 things less plainly';
    expect(await Promise.all(learners.map(({ read }) => read()))).toMatchObject([
      { mark: { score: 12 }, comments: [{ text, place: { line: 3 }, awaitsRelease: true }] },
      { mark: { score: 12.5 }, comments: [{ text, place: { line: 1 } }] },
    ]);

    // On the site, this assistant is a learner.
    await page.getByRole('link', { name: 'Sample class' }).click();
    await page.getByRole('tab', { name: 'Assignments' }).click();
    const help = page.getByRole('link', { name: 'Help' });
    await expect.poll(() => help.getAttribute('href')).toBe('/help/teacher/guide');
  });
});
