import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findProgram } from './programs.ts';
import { spawnServer, type ServerProcess } from './server-process.ts';

const executablePath = findProgram('chromium');

interface PageOptions extends BrowserContextOptions {
  /** Console errors that the test provokes. Any other, or a policy violation, fails it. */
  expectedNoise?: RegExp;
}

export interface Site {
  server: ServerProcess;
  /** A blank page in a browser profile of its own, closed when the test ends. */
  newPage(options?: PageOptions): ReturnType<Browser['newPage']>;
  /** Stops the server, and starts it again on the same port and data. */
  restart(): Promise<void>;
}

/** A suite that shares one Chromium and one real server. It is skipped without Chromium. */
export function describeSite(
  name: string,
  suite: (site: Site) => void,
  serverOptions: Omit<Parameters<typeof spawnServer>[0], 'data'> = {},
) {
  describeBrowser(name, (openPage) => {
    let data: string;
    const site = {
      newPage: (options = {}) => openPage({ baseURL: site.server.url, ...options }),
      async restart() {
        await site.server.stop();
        site.server = await spawnServer({ ...serverOptions, data, port: site.server.port });
      },
    } as Site;

    beforeAll(async () => {
      data = mkdtempSync(join(tmpdir(), 'toolsmith-'));
      site.server = await spawnServer({ ...serverOptions, data });
    });
    afterAll(async () => {
      await site.server?.stop();
      rmSync(data, { recursive: true, force: true });
    });
    suite(site);
  });
}

/** A suite that shares one Chromium and brings its own server, such as one whose clock it moves. */
export function describeBrowser(name: string, suite: (newPage: Site['newPage']) => void) {
  describe.skipIf(!executablePath)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({
        executablePath,
        args: ['--disable-gpu', '--disable-quic'],
      });
    });
    afterAll(() => browser?.close());
    suite((options = {}) => newPage(browser, options));
  });
}

async function newPage(browser: Browser, { expectedNoise, ...options }: PageOptions) {
  const context = await browser.newContext({
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    ...options,
  });
  const noise: string[] = [];
  context.on('weberror', (event) => noise.push(String(event.error().stack)));
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) {
      noise.push(`${message.text()} (${message.location().url})`);
    }
  });
  // A violation that the page catches, such as a probe for `eval`, never reaches the console.
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Policy violation: ${event.violatedDirective} in ${event.sourceFile}`),
    ),
  );
  onTestFinished(async () => {
    await context.close();
    expect(noise.filter((line) => !expectedNoise?.test(line))).toEqual([]);
  });
  context.setDefaultTimeout(20_000);
  return context.newPage();
}
