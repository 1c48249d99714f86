// Retakes the manual's pictures on the demo: npm run docs:screenshots
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { packagePath } from '../../grader/package-path.ts';
import {
  follow,
  openTab,
  press,
  pressExactly,
  sampleAccount,
  sendAccountForm,
  typeCode,
} from '../support/browser-actions.ts';
import { findProgram } from '../support/programs.ts';
import { spawnServer } from '../support/server-process.ts';
import { create, open, saved, write } from '../support/studio-actions.ts';
import { readPage } from './pages.ts';
import { authorsFiles, learnersTries } from './samples.ts';

using folder = mkdtempDisposableSync(join(tmpdir(), 'toolsmith-'));
await using browser = await chromium.launch({
  executablePath: findProgram('chromium-headless-shell', 'chromium'),
});

await onSite({}, async (page, links) => {
  await page.goto(links.at(-1)!);
  await sendAccountForm(page, sampleAccount('Sample admin'));
  await page.getByRole('link', { name: 'Studio' }).waitFor();

  await page.goto('/courses/typescript/exercises/narrow-a-union');
  await typeCode(page, learnersTries()[0]!);
  await press(page, 'Run');
  await page
    .getByRole('figure', { name: 'Expected' })
    .first()
    .evaluate((figure) => figure.scrollIntoView({ block: 'center' }));
  await saved(page);
  await take(page, 'exercise');

  await page.goto('/courses/ai-engineering/exercises/langgraph-react');
  await typeCode(page, readPage('exercises/ai-engineering/langgraph-react/solution.ts'));
  await openTab(page, 'Try it');
  await press(page, 'square root of 81');
  await press(page, 'Enlarge the trace');
  await page.getByRole('dialog').getByRole('option').nth(2).click();
  await page.getByRole('dialog').getByRole('img', { name: 'Graph' }).waitFor();
  await take(page, 'trace');

  await page.goto('/studio');
  await create(page, 'New course', 'Rules');
  await create(page, 'New exercise', 'Is adult');
  for (const name of ['hidden.test.ts', 'mistakes/single-spaces.ts', 'statement.fr.md']) {
    await open(page, name);
    await pressExactly(page, 'Delete the open file');
    await pressExactly(page, 'Delete');
  }
  for (const [name, text] of Object.entries(authorsFiles())) await write(page, name, text);
  await open(page, 'solution.ts');
  await pressExactly(page, 'Check');
  await page.locator('ins').last().scrollIntoViewIfNeeded();
  await take(page, 'studio');

  await page.goto('/admin/status');
  await page.getByText('Free disk space').waitFor();
  await take(page, 'status');
});

await onSite({ TOOLSMITH_DEMO: '1' }, async (page, links) => {
  await page.goto(links[1]!);
  await page.getByText('Total').first().waitFor();
  await take(page, 'gradebook');

  const gradebook = page.url();
  await openTab(page, 'Marking');
  await follow(page, 'Answer');
  await page.getByLabel('Adjustment').waitFor();
  await page.getByText('Visible tests').waitFor();
  await take(page, 'marking');

  await page.goto(gradebook);
  await page.getByRole('tab', { name: 'Assignments' }).click();
  await follow(page, 'New assignment');
  await page.getByLabel('Title').fill('Week 1');
  await page.getByRole('checkbox').nth(1).check();
  await take(page, 'assignment');
});

async function onSite(
  env: Record<string, string>,
  act: (page: Page, links: string[]) => Promise<void>,
) {
  const server = await spawnServer({ data: folder.path, workers: 2, env });
  try {
    // The Help page keeps room for a picture of this shape.
    const viewport = { width: 1280, height: 800 };
    const page = await browser.newPage({
      baseURL: server.url,
      viewport,
      locale: 'en-GB',
      reducedMotion: 'reduce',
    });
    page.setDefaultTimeout(60_000);
    await act(page, server.output.stdout.match(/http\S+/g)!);
    await page.close();
  } finally {
    await server.stop();
  }
}

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: packagePath(`docs/images/${name}.png`) });
}
