import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { sampleAccount } from './server-client.ts';

export { sampleAccount };

export const PHONE = { width: 390, height: 844 };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
declare const axe: typeof Axe;

/** Signs the page's browser up over HTTP, for tests that are not about the form. */
export async function signUp(page: Page, account = sampleAccount()) {
  const response = await page.request.post('/api/auth/sign-up/email', { data: account });
  expect(response.status()).toBe(200);
  return account;
}

export async function signIn(page: Page, account: { email: string; password: string }) {
  const response = await page.request.post('/api/auth/sign-in/email', { data: account });
  expect(response.status()).toBe(200);
}

/** Gives the page's browser the session of a `server.user()`, which spares hashing a password. */
export function shareSession(page: Page, { cookie }: { cookie: string }) {
  const [name, value] = cookie.split('=') as [string, string];
  return page.context().addCookies([{ name, value, domain: '127.0.0.1', path: '/' }]);
}

/** Fills in and sends whichever account form is showing, in any language. */
export async function sendAccountForm(page: Page | Locator, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields)) {
    await page.locator(`form [name=${name}]`).fill(value);
  }
  await page.locator('form [type=submit]').click();
}

/** Clicks the last button whose name holds this text, so that one in a dialog comes first. */
export function press(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name }).last().click();
}

export function pressExactly(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true }).last().click();
}

export function follow(within: Page | Locator, name: string) {
  return within.getByRole('link', { name }).click();
}

export function openTab(within: Page | Locator, name: string) {
  return within.getByRole('tab', { name }).click();
}

/** Goes to another page of the app as its links do, which spares a page load. */
export function navigate(page: Page, path: string) {
  return page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/** The bytes of the file that this action downloads. */
export async function download(page: Page, action: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await file.path());
}

export async function focusEditor(within: Page | Locator) {
  await within.locator('.monaco-editor .view-lines').first().click();
}

/** Replaces the editor's text by pasting: typed keys would set off its indenting and bracketing. */
export async function typeCode(page: Page, code: string, within: Page | Locator = page) {
  await focusEditor(within);
  await page.keyboard.press('ControlOrMeta+A');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true }),
    );
  }, code);
}

/** Waits for an element's text. The editor's no-break spaces count as spaces. */
export function expectText(locator: Locator, text: string) {
  const read = async () => (await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
  return expect.poll(read).toContain(text.replaceAll('\u00a0', ' '));
}

/** axe finds nothing on the page as it stands, in either theme, and it doesn't scroll sideways. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The themes differ in nothing but their colours.
    const options =
      colorScheme === 'dark'
        ? { runOnly: ['color-contrast', 'link-in-text-block'] }
        : { rules: { 'target-size': { enabled: true } }, preload: { assets: ['media'] } };
    const violations = await page.evaluate(async (options) => {
      // The page's scripts hear of a new theme in one frame, and have drawn it by the next.
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return (await axe.run({ resultTypes: ['violations'], ...options })).violations;
    }, options);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}
