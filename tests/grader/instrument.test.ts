import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../grader/package-path.ts';
import { resetWatch, watchAnswer, watchMeta } from '../../grader/guest/watch/watch.ts';
import { Transpiled } from '../../grader/worker/transpile.ts';
import { instrument } from '../../grader/worker/watch/instrument.ts';

const TARGETS = ['loops', 'promises'] as const;

test.for(TARGETS)('real answers still compile once watched for %s, line for line', (target) => {
  const files = globSync([
    packagePath('exercises/*/*/solution.ts'),
    packagePath('tests/grader/corpus/passed/*.ts'),
  ]);

  expect(files.length).toBeGreaterThan(40);
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    const watched = instrument(text, target, () => 0);
    expect(() => new Transpiled(watched), file).not.toThrow();
    expect(watched.split('\n'), file).toHaveLength(text.split('\n').length);
  }
});

const AWKWARD = `
  let n = 0
  outer: again: for (const a of [1, 2]) for (;;) { n += a; continue outer }
  do n++; while (n < 5)
  if (n < 0) while (n) n--; else n *= 2
  const pair = () => ({ n }), none = null
  class Box extends Array { constructor() { super(); this.push(none?.a().b(), pair()?.n) } }
  n > 0 === (n, 1) < n++ && n--
  if (0, none?.a(n) ?? String(n).includes(n) > n) n = 0
  for (const key in(n, {})) n--
  switch (n) { case 10: n++ }
  const total = await Promise.all([...new Box()].map(async (x) => x)).then((all) => all.length)
  result = [n, total, (() => {return(n)})()]`;

test.for(TARGETS)('awkward code gives the same value once watched for %s', async (target) => {
  watchAnswer(() => false);
  resetWatch();
  const watched = instrument(AWKWARD, target, () => 0).replaceAll('import.meta', 'meta');
  const run = new Function(
    'meta',
    `return (async () => { let result; ${watched}; return result })()`,
  );

  expect(watched).toContain('meta.');
  expect(await run(watchMeta())).toEqual([11, 2, 11]);
});
