import { expect, test } from 'vitest';
import { assertNoThrow, convertTests } from '../../../cli/import/convert-tests.ts';

test('switched-off tests are switched on, but not skipped ones, strings or comments', () => {
  const source = `import {
  xit, xdescribe, expect,
} from '@jest/globals'
import { f } from './my-stub'
// Change xit( to it(
xdescribe('xit(', () => {
  xit('é', () => expect(jest.fn()).toThrowError(new Error('a')))
  xtest.each([1])('b', f)
  it.skip('c', f)
})`;
  expect(convertTests(source, 'my-stub'))
    .toBe(`import { describe, expect, it, test, vi } from 'vitest'
import { f } from './solution.ts'
// Change xit( to it(
describe('xit(', () => {
  it('é', () => expect(vi.fn()).toThrow(new Error('a').message))
  test.each([1])('b', f)
  it.skip('c', f)
})`);
});

test('a test that asserts nothing is made to assert that nothing is thrown', () => {
  const source = `import { it } from 'vitest'\nit('a', () => f())\nit('b', async () => {})\nit('c', () => {})`;
  expect(assertNoThrow(source, [2, 3]).split('\n')).toEqual([
    `import { expect, it } from 'vitest'`,
    `it('a', () => expect(() => f()).not.toThrow())`,
    `it('b', () => expect((async () => {})()).resolves.toBeUndefined())`,
    `it('c', () => {})`,
  ]);
});
