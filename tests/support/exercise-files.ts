const SOLUTION = `export function clamp(value: number, max: number): number {
  return value > max ? max : value;
}
`;

/** The files of a small sound exercise, with some replaced, or left out by `undefined`. */
export function exerciseFiles(changes: Record<string, string | undefined> = {}, folder = '') {
  const files = {
    'exercise.yaml': 'title: Clamp\nxp: 10\nhints: [Compare the two.]\n',
    'statement.md': 'Write `clamp`.\n',
    'starter.ts': SOLUTION.replace('value > max ? max : value', '0'),
    'solution.ts': SOLUTION,
    'visible.test.ts': testFile(`test('keeps a small value', () => expect(clamp(1, 5)).toBe(1));`),
    'hidden.test.ts': testFile(`test('lowers a big value', () => expect(clamp(9, 5)).toBe(5));`),
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      text === undefined ? [] : [[folder ? `${folder}/${path}` : path, text]],
    ),
  ) as Record<string, string>;
}

/** The first of `tests` is on line 3. */
export function testFile(...tests: string[]) {
  return [
    `import { expect, test } from 'vitest';`,
    `import { clamp } from './solution.ts';`,
    ...tests,
    '',
  ].join('\n');
}
