import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  press,
  pressExactly,
  shareSession,
  typeCode,
} from '../support/browser-actions.ts';
import { describeBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { file, write } from '../support/studio-actions.ts';

const deep = (type: string) => `export type DeepReadonly<T> = ${type};\n`;
const RIGHT = deep('{ readonly [K in keyof T]: DeepReadonly<T[K]> }');

describeBrowser('an exercise of types', (newPage) => {
  const server = useServer();

  async function visit(path: string, role?: string) {
    const page = await newPage({ baseURL: server.running.url, withTypes: role === 'admin' });
    await shareSession(page, await server.user(role));
    await page.goto(path);
    return page;
  }

  test('an instructor makes one in the studio, and a learner fails and then passes it', async () => {
    const studio = await visit('/studio/basics', 'admin');
    await pressExactly(studio, 'New exercise');
    await studio.getByRole('dialog').getByLabel('Title').fill('Frozen');
    await studio.getByRole('dialog').getByLabel('Kind').selectOption('types');
    await pressExactly(studio, 'Create');
    await studio
      .getByRole('navigation', { name: 'Files' })
      .getByRole('button', { name: 'Settings' })
      .click();
    await studio.getByLabel('Casts').check();
    await write(
      studio,
      'visible.test-d.ts',
      `import { expectTypeOf, test } from 'vitest';
import type { DeepReadonly } from './solution.ts';
interface User { home: { city: string } }
test('freezes an address', () => {
  expectTypeOf<DeepReadonly<User>>().toEqualTypeOf<{ readonly home: Readonly<User['home']> }>();
});
test('freezes an id', () => {
  expectTypeOf<DeepReadonly<{ id: 1 }>>().toEqualTypeOf<{ readonly id: 1 }>();
});
expectTypeOf(1).toBeString();`,
    );
    // The editor knows expect-type: it marks the last line, and nothing else.
    await expect
      .poll(() => file(studio, 'visible.test-d.ts').locator('.squiggly-error').count())
      .toBe(1);
    await studio.keyboard.press('Shift+Home');
    await studio.keyboard.press('Delete');
    await pressExactly(studio, 'Publish');
    await expectText(studio.getByRole('main'), 'learners have this version');

    const page = await visit('/courses/basics/exercises/frozen');
    const results = page.getByRole('region', { name: 'Results' });
    await expectText(page.getByRole('main'), 'Not allowed: the type any, @ts- comments, casts');
    await typeCode(page, deep('any'));
    await press(page, 'Run');
    await expectText(results, 'This exercise forbids any');

    await typeCode(page, deep('Readonly<T>'));
    await press(page, 'Submit');
    await expectText(
      results.getByRole('figure', { name: 'Expected' }),
      '{ readonly home: { readonly city: string } }',
    );
    await expectText(
      results.getByRole('figure', { name: 'Actual' }),
      '{ readonly home: { city: string } }',
    );
    await expectText(results, 'must be read-only too');
    await expectAccessible(page);

    await typeCode(page, `${RIGHT}export const one: string = 1;`);
    await press(page, 'Submit');
    await expectText(results, `Type 'number' is not assignable`);
    await expectText(results, '4/4');

    await typeCode(page, RIGHT);
    await press(page, 'Submit');
    await expectText(page.locator('body'), '+20 XP');
  });
});
