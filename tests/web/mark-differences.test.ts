import { expect, test } from 'vitest';
import { markDifferences } from '../../web/exercise/results/mark-differences.ts';

function marked(expected: string, actual: string) {
  return Object.values(markDifferences(expected, actual)).map((parts) =>
    parts.map(({ text, differs }) => (differs ? `«${text}»` : text)).join(''),
  );
}

test.each([
  ['a changed word', '{ result: 5 }', '{ result: 6 }', '{ result: «5» }', '{ result: «6» }'],
  ['a trailing space', '"a"', '"a "', '"a"', '"a«·»"'],
  ['a line break', 'a', 'a\n', 'a', 'a«↵\n»'],
  ['a no-break space', 'a b', 'a\u00a0b', 'a«·»b', 'a«\\u{A0}»b'],
  ['a zero-width space', '"a"', '"a\u200b"', '"a"', '"a«\\u{200B}»"'],
  ['a tab', 'a b', 'a\tb', 'a«·»b', 'a«\\t»b'],
])('%s is marked, and can be seen', (_, expected, actual, ...shown) => {
  expect(marked(expected, actual)).toEqual(shown);
});

test('long values with nothing in common are marked whole', () => {
  const [expected, actual] = ['a '.repeat(5000), 'b,'.repeat(5000)];
  expect(marked(expected, actual)).toEqual([`«${expected}»`, `«${actual}»`]);
});
