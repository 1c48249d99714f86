import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  download,
  expectAccessible,
  expectText,
  navigate,
  openTab,
  press,
  sampleAccount,
  signIn,
  signUp,
  typeCode,
} from '../support/browser-actions.ts';
import { describeSite } from '../support/browser.ts';
import { calls, fails, says, useModelProvider } from '../support/model-provider.ts';
import { setUpAdmin } from '../support/server-process.ts';
import { DISPATCHER, SOLUTION } from './dispatcher.ts';

const COURSE = join(import.meta.dirname, '../../exercises/ai-engineering');
const read = (path) => readFileSync(join(COURSE, path), 'utf8');
const CALCULATOR = read('langchain-calculator/solution.ts');

const provider = await useModelProvider();
const env = {
  TOOLSMITH_MODEL_URL: provider.url,
  TOOLSMITH_MODEL_NAME: 'sample-model',
  TOOLSMITH_MODEL_KEY: 'sample-key',
};

const attributes = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);

function suite(site) {
  async function open(slug, code, options = {}) {
    const page = await site.newPage(options);
    await signUp(page);
    await page.goto(`/courses/ai-engineering/exercises/${slug}`);
    await typeCode(page, code);
    return { page, trace: page.getByRole('group', { name: 'Trace' }).first() };
  }

  test('a learner steps through their LangChain calculator, and sees a loop stopped', async () => {
    const { page, trace } = await open('langchain-calculator', CALCULATOR, {
      expectedNoise: /503/,
    });
    await openTab(page, 'Try it');
    await press(page, 'square root of 144');
    await expectText(trace, 'square_root(144) → 12');
    await expectText(trace, 'multiply(12, 5) → 60');

    await press(trace, 'First step');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    const path = [];
    for (let step = 0; step < 7; step++) {
      path.push(await trace.locator('[data-node][data-lit]').getAttribute('data-node'));
      await page.keyboard.press('Enter');
    }
    expect(path.join(' ')).toBe(
      '__start__ model_request tools model_request tools model_request __end__',
    );
    await trace.getByRole('option', { name: 'multiply(12, 5)' }).click();
    await expectText(trace, 'Graph steps: 4 of 15');
    await page.keyboard.press('ArrowUp');
    await expectText(trace, 'Graph steps: 3 of 15');
    expect(await attributes(trace.locator('[data-edge][data-lit]'), 'data-edge')).toEqual([
      'tools model_request',
    ]);
    await expectAccessible(page);

    const full = { status: 503, headers: { 'retry-after': '1' }, json: { code: 'queue-full' } };
    await page.route('**/questions', (route) => route.fulfill(full));
    await press(page, 'for ever');
    await page.getByText('Next try in').waitFor();
    await page.unroute('**/questions');
    await expectText(trace.getByRole('option', { selected: true }), 'Recursion limit reached');
    await expectText(trace, 'Graph steps: 15 of 15');

    await typeCode(page, '// gone');
    await page.getByText('Your code has changed since this run').waitFor();
    await page.route('**/questions', (route) => route.fulfill({ status: 503 }));
    await press(page, 'for ever');
    await page.getByRole('alert').filter({ hasText: 'server' }).waitFor();
    expect(await trace.count()).toBe(0);
  });

  test('a wrong edge is drawn, described and saved, and a wrong call is shown among the steps', async () => {
    const wrong = read('react-graph/mistakes/tools-go-to-the-end.ts');
    const { page, trace } = await open('react-graph', wrong);
    await press(page, /^Run/);
    await trace.getByRole('img', { name: 'Graph' }).waitFor();

    expect((await attributes(trace.locator('[data-edge]'), 'data-edge')).sort()).toEqual([
      '__start__ agent',
      'agent __end__',
      'agent tools',
      'tools __end__',
    ]);
    const dotted = trace.locator('[data-edge]:has([stroke-dasharray])');
    expect((await attributes(dotted, 'data-edge')).sort()).toEqual([
      'agent __end__',
      'agent tools',
    ]);
    await press(trace, 'In words');
    await expectText(trace, 'tools leads to __end__.');
    expect(String(await download(page, () => press(trace, 'Save as Mermaid')))).toContain(
      'tools --> __end__',
    );

    const png = await download(page, () => press(trace, 'Save as PNG'));
    const colours = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(
          context.getImageData(0, 0, image.width, image.height).data.buffer,
        );
        return [...new Set(pixels)].map((pixel) => pixel.toString(16));
      },
      [...png],
    );
    // As ABGR: the light theme's surface, and its lit node.
    expect(colours).toEqual(expect.arrayContaining(['ffffffff', 'ffd85343']));

    // A failed assertion on calls opens on the first step that differs, and its helpers can be read.
    const swapped = read('calculator-agent/mistakes/swapped-descriptions.ts');
    await navigate(page, '/courses/ai-engineering/exercises/calculator-agent');
    await trace.waitFor({ state: 'detached' });
    await typeCode(page, swapped);
    await press(page, /^Run/);
    await expectText(trace.getByRole('option', { selected: true }), 'First difference. Expected:');

    await press(page, 'Read the whole file and its helpers');
    const files = page.getByRole('dialog', { name: 'The visible tests' });
    await expectText(files, "import { ask } from './agent.ts';");
    await openTab(files, 'intents.ts');
    await expectText(files, 'export const squareRoot');
    await expectAccessible(page);
  });

  test('on a phone, in French, a free question goes to the live model', async () => {
    const phone = { locale: 'fr-FR', viewport: { width: 375, height: 740 } };
    const { page, trace } = await open('langchain-calculator', CALCULATOR, phone);
    await openTab(page, 'Essayer');
    provider.turns = [
      calls('square_root', { x: 81 }),
      says({ content: '<b>Neuf</b>' }),
      fails(429),
    ];

    await page.getByLabel('Interrogez votre agent').fill('La racine de 81 ?');
    await page.keyboard.press('Enter');
    await expectText(trace, 'square_root(81) → 9');
    await expectText(trace, '<b>Neuf</b>');
    await expectText(page.getByRole('tabpanel').last(), 'Il vous reste 19 questions');
    expect(provider.requests[0]).toMatchObject({ headers: { authorization: 'Bearer sample-key' } });
    await expectAccessible(page);

    await press(page, 'Envoyer');
    await expectText(page.getByRole('alert'), 'est occupé');

    provider.turns = [() => {}];
    await press(page, 'Envoyer');
    await press(page, 'Annuler');
    await press(page, 'Envoyer');
    await press(page, 'racine carrée de 144');
    await expectText(trace, 'square_root(144) → 12');
    expect(await page.getByRole('tabpanel').getByRole('alert').count()).toBe(0);
  });

  test('an admin tests the model, and reads the provider’s own error', async () => {
    const account = sampleAccount('Sample admin');
    await setUpAdmin(site.server, account);
    const page = await site.newPage({ viewport: { width: 390, height: 2000 } });
    await signIn(page, account);
    await page.goto('/admin/status');
    provider.turns = [fails(400, { message: '<b>Set</b> reasoning_effort' })];
    await press(page, 'Test the model');
    await expectText(page.getByRole('alert'), '<b>Set</b> reasoning_effort');
    await expectAccessible(page);

    provider.turns = [calls('double', { x: 21 }), says({ content: '42' })];
    await press(page, 'Test the model');
    await expectText(page.getByRole('alert'), 'The model called the tool');
  });

  test("the editor has LangChain's real types, only where they are needed, and the sandbox's globals", async () => {
    const wrongCall = `${CALCULATOR}tool(divide, { name: 'x', schema: pair, description: 7 });`;
    const tall = { viewport: { width: 1800, height: 2200 }, withTypes: true };
    const { page } = await open('langchain-calculator', wrongCall, tall);
    const errors = page.locator('.squiggly-error');
    await errors.first().waitFor({ timeout: 90_000 });
    const lastLine = await page.locator('.view-line', { hasText: /description:\s7/ }).boundingBox();
    for (const error of await errors.all()) {
      expect((await error.boundingBox()).y).toBeGreaterThanOrEqual(lastLine.y - 1);
    }
    // Monaco draws only the lines in view, so the first must be.
    await page.locator('.view-line', { hasText: 'chat_models' }).waitFor();
    await page.getByRole('img', { name: 'Graph' }).waitFor();

    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));
    const types = page.waitForResponse(/editor-types/);
    await page.goto(DISPATCHER);
    expect(Object.keys((await (await types).json()).files).join()).not.toMatch(/langchain|zod/);
    await page.locator('.view-line').first().waitFor();
    expect(loaded.join()).not.toContain('graph-figure');

    // It types and completes as the sandbox does: the exercise's imports, and no DOM.
    await typeCode(page, `${SOLUTION}structuredClone(new URL('a:b').href);\ndocument;\n`);
    await expect.poll(() => errors.count(), { timeout: 60_000 }).toBe(1);
    await page.keyboard.press('F8');
    await expectText(page.locator('.marker-widget'), "Cannot find name 'document'");
    await page.keyboard.press('Escape');

    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('declare const tool: Tool; tool.');
    await expectText(page.locator('.suggest-widget'), 'parameters');
  });
}

describeSite('the agent lab', suite, { env });
