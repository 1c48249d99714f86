import { expect, test } from 'vitest';
import { alignLines } from '../../web/ui/align-lines.ts';

const drawn = (before: string, after: string) =>
  alignLines(before, after).map((side) =>
    side.map((line) => (line ? `${line.number}${line.differs ? '*' : ''}${line.text}` : '')),
  );

test('shared lines stand level, and each side keeps its own numbers', () => {
  expect(drawn('a\nb\nc\nd', 'a\nx\ny\nc')).toEqual([
    ['1a', '2*b', '', '3c', '4*d'],
    ['1a', '2*x', '3*y', '4c', ''],
  ]);
});

test('line endings are no difference', () => {
  expect(drawn('a\r\nb\r\n', 'a\nb')).toEqual([
    ['1a', '2b'],
    ['1a', '2b'],
  ]);
});
