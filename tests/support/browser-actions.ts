import { randomUUID } from 'node:crypto';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export function sampleAccount(name = 'Sample learner') {
  return { name, email: `${randomUUID()}@example.org`, password: 'a sample password' };
}

/** Signs the page's browser up over HTTP, for tests that are not about the form. */
export async function signUp(page: Page, account = sampleAccount()) {
  const response = await page.request.post('/api/auth/sign-up/email', { data: account });
  expect(response.status()).toBe(200);
  return account;
}

/** Fills in and sends whichever account form is showing, in any language. */
export async function sendAccountForm(page: Page | Locator, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields)) {
    await page.locator(`form [name=${name}]`).fill(value);
  }
  await page.locator('form [type=submit]').click();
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
  return expect.poll(read, { timeout: 20_000 }).toContain(text.replaceAll('\u00a0', ' '));
}

/** axe finds nothing on the page as it stands, in either theme, and it doesn't scroll sideways. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}
