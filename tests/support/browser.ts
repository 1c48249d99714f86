import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { useFolder } from './folders.ts';
import { findProgram } from './programs.ts';
import { spawnServer, type ServerProcess } from './server-process.ts';

// The shell is the same engine, without the window that Chromium draws round every profile.
const executablePath = findProgram('chromium-headless-shell', 'chromium');
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  // A page lives for seconds, which repays neither an optimising compiler nor an early collection.
  '--js-flags=--max-opt=1 --initial-old-space-size=512',
];

interface PageOptions extends BrowserContextOptions {
  /** Console errors that the test provokes. Any other, or a policy violation, fails it. */
  expectedNoise?: RegExp;
  /** Starts the editor's TypeScript, which costs seconds of CPU on each page that loads. */
  withTypes?: boolean;
}

export interface Site {
  server: ServerProcess;
  /** A blank page in a browser profile of its own, closed when the test ends. */
  newPage(options?: PageOptions): ReturnType<Browser['newPage']>;
  /** Stops the server, and starts it again on the same port and data. */
  restart(): Promise<void>;
}

/**
 * A suite that shares one Chromium and the built command's server, which costs seconds more than
 * `describeBrowser` with `useServer`. It is skipped without Chromium.
 */
export function describeSite(
  name: string,
  suite: (site: Site) => void,
  serverOptions: Omit<Parameters<typeof spawnServer>[0], 'data'> = {},
) {
  describeBrowser(name, (openPage) => {
    const data = useFolder();
    const site = {
      newPage: (options = {}) => openPage({ baseURL: site.server.url, ...options }),
      async restart() {
        await site.server.stop();
        site.server = await spawnServer({ ...serverOptions, data, port: site.server.port });
      },
    } as Site;

    beforeAll(async () => {
      site.server = await spawnServer({ ...serverOptions, data });
    });
    afterAll(() => site.server?.stop());
    suite(site);
  });
}

/** A suite that shares one Chromium and brings its own server, such as one whose clock it moves. */
export function describeBrowser(name: string, suite: (newPage: Site['newPage']) => void) {
  describe.skipIf(!executablePath)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    suite((options = {}) => newPage(browser, options));
  });
}

async function newPage(browser: Browser, { expectedNoise, withTypes, ...options }: PageOptions) {
  const context = await browser.newContext({
    locale: 'en-GB',
    // With no GPU, a spinner keeps a core busy for as long as it turns.
    reducedMotion: 'reduce',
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
  if (!withTypes) await context.addInitScript(silenceTypeScript);
  onTestFinished(async () => {
    await context.close();
    expect(noise.filter((line) => !expectedNoise?.test(line))).toEqual([]);
  });
  context.setDefaultTimeout(30_000);
  return context.newPage();
}

/** Runs in the page. The editor then works as it does before its types have arrived. */
export function silenceTypeScript() {
  globalThis.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      String(url).includes('ts.worker')
        ? Object.assign(new EventTarget(), { postMessage() {}, terminate() {} })
        : new Real(url, options),
  });
}
