import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  follow,
  navigate,
  PHONE,
  press,
  shareSession,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { DISPATCHER, SOLUTION, useBuiltInCourses, WRONG_ANSWER } from './dispatcher.ts';

describeBrowser('for everyone', (newPage) => {
  const server = useBuiltInCourses();
  const blankPage = (options = {}) => newPage({ baseURL: server.running.url, ...options });

  test('a visitor’s pages are accessible on a phone, and none downloads Monaco', async () => {
    const page = await blankPage({ viewport: PHONE, locale: 'fr-CA' });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    const landmarks = {
      '/': 'Ingénierie de l’IA',
      '/courses/ai-engineering': 'Exécuter un outil',
      '/courses/ai-engineering/chapters/tools': 'Exercices du chapitre',
      '/leaderboard': 'Personne n’a encore d’XP',
      '/sign-in': 'Mot de passe',
      '/sign-up': 'Nom affiché',
      '/nowhere': 'Page introuvable',
    };
    for (const [path, text] of Object.entries(landmarks)) {
      await (path === '/' ? page.goto(path) : navigate(page, path));
      await expectText(page.getByRole('main'), text);
      await expectAccessible(page);
    }
    expect(requests.filter((url) => /monaco-|worker/.test(url))).toEqual([]);
  });

  test('a failure, a hint, a pass and the leaderboard are accessible on a laptop and a phone', async () => {
    const page = await blankPage({ viewport: PHONE });
    async function expectAccessibleAtBothWidths() {
      for (const viewport of [{ width: 1280, height: 800 }, PHONE]) {
        await page.setViewportSize(viewport);
        await expectAccessible(page);
      }
    }
    await shareSession(page, await server.user());
    await page.goto(DISPATCHER);
    await press(page, 'Show a hint');
    await expectText(page.locator(':focus'), 'There are three ways out');
    await typeCode(page, WRONG_ANSWER);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expectText(page.getByRole('status'), '4 of 5 tests pass');
    await expectAccessibleAtBothWidths();

    await typeCode(page, SOLUTION);
    await page.keyboard.press('ControlOrMeta+Shift+Enter');
    await expectText(page.getByRole('dialog'), '+20 XP');
    await expectAccessibleAtBothWidths();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

    await follow(page, 'See the leaderboard');
    await expectText(page.getByRole('table'), 'You');
    await expectAccessibleAtBothWidths();
  });

  test('the statement comes before Monaco, where Tab indents, Escape then Tab leaves, and AltGr types', async () => {
    const page = await blankPage();
    const arrival = Promise.withResolvers<undefined>();
    await page.route('**/monaco-*.js', (route) => arrival.promise.then(() => route.continue()));
    await page.goto(DISPATCHER, { waitUntil: 'commit' });
    await expectText(
      page.getByRole('region', { name: 'Statement' }),
      'runs the reference solution',
    );
    await expectText(page.getByRole('region', { name: 'Your code' }), 'Loading…');
    arrival.resolve(undefined);
    await expectText(page.locator('.view-lines'), 'executeTool');

    await typeCode(page, 'a');
    await page.keyboard.press('Home');
    await page.keyboard.press('Tab');
    await expectText(page.locator('.view-lines'), '  a');

    // As Windows reports AZERTY's top row: Ctrl and Alt held down, and a character all the same.
    const devtools = await page.context().newCDPSession(page);
    const keys = { '#': 51, '{': 52, '[': 53, '|': 54, '\\': 56, '@': 48, ']': 219, '}': 187 };
    await page.evaluate(() => {
      addEventListener(
        'keydown',
        (event) =>
          setTimeout(() => {
            if (event.altKey && event.defaultPrevented)
              console.error(`Swallowed AltGr ${event.key}`);
          }),
        true,
      );
    });
    for (const [key, windowsVirtualKeyCode] of Object.entries(keys)) {
      const event = { key, windowsVirtualKeyCode, modifiers: 3 };
      await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...event });
      await devtools.send('Input.dispatchKeyEvent', { type: 'char', key, text: key });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    }
    await expectText(page.locator('.view-lines'), '#{[|\\@]}a');

    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    const handle = page.locator(':focus');
    expect(await handle.getAttribute('aria-label')).toBe('Height of the editor');
    const height = Number(await handle.getAttribute('aria-valuenow'));
    await page.keyboard.press('ArrowDown');
    expect(Number(await handle.getAttribute('aria-valuenow'))).toBeGreaterThan(height);
  });

  test('a page that can’t load says why and can be retried, and a language and theme outlast a reload', async () => {
    const page = await blankPage({ locale: 'de-DE', expectedNoise: /ERR_FAILED|status of 404/ });
    await page.route('**/api/courses', (route) => route.abort());
    await page.goto('/');
    await expectText(page.getByRole('alert'), 'The server can’t be reached');
    await page.unrouteAll();
    await press(page, 'Try again');
    await expectText(page.getByRole('main'), 'AI engineering');

    await navigate(page, '/courses/ai-engineering/exercises/no-such-thing');
    await expectText(page.getByRole('main'), 'Page not found');

    await navigate(page, '/');
    await press(page, 'Theme');
    await page.getByRole('menuitemradio', { name: 'Dark' }).click();
    await press(page, 'Language');
    await page.getByRole('menuitemradio', { name: 'Français' }).click();
    await page.reload();
    await expectText(page.getByRole('main'), 'Ingénierie de l’IA');
    const root = await page.locator('html').evaluate((html: HTMLElement) => ({
      lang: html.lang,
      scheme: getComputedStyle(html).colorScheme,
    }));
    expect(root).toEqual({ lang: 'fr', scheme: 'dark' });
  });
});
