import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCourse, statementsOf } from '../../grader/index.ts';
import { temporaryFolder } from '../support/folders.ts';
import { jsonLines, runToolsmith } from '../support/toolsmith-command.ts';

const LICENCE = 'Sample Licence\n\nCopyright (c) Sample Holder\n\nSample terms.\n';
const TWICE = 'export const twice = (n: number): number => n * 2\n';

/** Sample data in the layout of the track. */
function practice(slug, tests, changes = {}) {
  const files = {
    [`${slug}.ts`]: 'export function twice(n: unknown) {\n  throw new Error("To do")\n}\n',
    [`${slug}.test.ts`]: `import { describe, expect, it, xdescribe, xit } from '@jest/globals'
import { twice } from './${slug}.ts'
it('doubles', () => expect(twice(2)).toBe(4))
${tests}`,
    '.docs/instructions.md': '# Instructions\n\nDouble it.\n',
    '.meta/config.json': '{}',
    '.meta/proof.ci.ts': TWICE,
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`exercises/practice/${slug}/${path}`, text]),
  );
}

async function importTrack(files) {
  const course = join(temporaryFolder(), 'course');
  const result = await runToolsmith('import', 'exercism', temporaryFolder(files), course);
  const exercises = loadCourse(course).course.chapters.flatMap((chapter) => chapter.exercises);
  return { ...result, course, exercises };
}

test('a track becomes a course that passes check, with its order, credits and licence', async () => {
  const listed = [
    { slug: 'plain', name: 'Plain & Simple', difficulty: 8, topics: ['whole_numbers'] },
    { slug: 'odd', name: 'Odd', difficulty: 4 },
    { slug: 'heavy', name: 'Heavy', difficulty: 1 },
  ];
  const { code, stdout, course, exercises } = await importTrack({
    LICENSE: LICENCE,
    'config.json': `\uFEFF${JSON.stringify({ exercises: { practice: listed } })}`,
    ...practice(
      'plain',
      `expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => 'odd' }) })
xdescribe('more', () => { xit('is even', () => expect(twice(3)).toBeEven()) })
it.skip('is optional', () => expect(1).toBe(2))`,
      {
        '.meta/config.json': JSON.stringify({
          authors: ['sample-author'],
          source: 'A sample source',
          files: { example: ['.meta/other.ts'], test: ['types.tst.ts', 'plain.test.ts'] },
        }),
        'types.tst.ts': `import { test } from 'tstyche'\n`,
        '.meta/other.ts': `// The named one\n${TWICE}`,
        '.docs/introduction.md': '# Introduction\r\n\r\n~~~~exercism/note\r\nMind.\r\n~~~~\r\n',
        '.docs/instructions.append.md': '# Instructions append\n\nUse numbers.\n',
        '.docs/hints.md': '# Hints\n\n- Use [times][op].\n\n[op]: https://example.org/times\n',
      },
    ),
    ...practice(
      'odd',
      `xit('doubles', () => { twice(1) })\nit('forgets', () => { expect(twice(1)).toBeTruthy })`,
      {
        '.meta/config.json': '{ "authors": [], }',
        '.meta/proof.ci.ts': 'export const twice = (n) => n * 2\n',
        'odd.ts': 'export function twice( {\n',
      },
    ),
    ...practice(
      'heavy',
      `xit('sorts', () => expect(Array.from({ length: 1e6 }, (_, n) => twice(n * 7919) % 10007).sort()[0]).toBe(0))`,
    ),
  });
  expect(code, stdout).toBe(0);
  expect(stdout).toMatch(/odd\/\.meta\/config\.json: This file is invalid.*conventional names/);

  const [plain, odd, heavy] = exercises;
  expect(plain.manifest).toMatchObject({
    title: 'Plain & Simple',
    xp: 80,
    difficulty: 'advanced',
    tags: ['whole-numbers'],
    hints: ['Use [times](https://example.org/times).'],
    limits: { cpuMs: 2000 },
  });
  expect(plain.files['solution.ts']).toContain('The named one');
  expect(statementsOf(plain).en).toMatch(
    /^## Introduction\n\n> \*\*Note\*\*\n>\n> Mind.\n\n## Instructions\n\nDouble it.\n\nUse numbers.\n\n## Credits[^]*sample-author[^]*A sample source\n\nSample Licence, Copyright \(c\) Sample Holder\n$/,
  );
  expect([plain.files.LICENSE, readFileSync(join(course, 'LICENSE'), 'utf8')]).toEqual([
    LICENCE,
    LICENCE,
  ]);
  expect(odd.manifest.difficulty).toBe('intermediate');
  expect(heavy.manifest.limits.cpuMs).toBeGreaterThan(2000);

  const check = await runToolsmith('check', '--json', course);
  expect(check.code).toBe(0);
  expect(jsonLines(check.stdout).map(({ grid }) => grid[0].tests)).toEqual([
    ['passed', 'passed', 'skipped'],
    ['passed', 'passed', 'passed'],
    ['passed', 'passed'],
  ]);
});

test('an exercise that cannot pass is left out, and no file outside the track is read', async () => {
  const outside = join(temporaryFolder({ 'private.ts': `// private\n${TWICE}` }), 'private.ts');
  const { code, stdout, exercises } = await importTrack({
    'config.json': 'not JSON',
    ...practice('broken', `xit('is wrong', () => expect(twice(1)).toBe(3))`),
    ...practice('curious', '', {
      '.meta/config.json': JSON.stringify({ files: { example: ['../'.repeat(20) + outside] } }),
    }),
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/broken is left out:\n {2}broken\/visible.test.ts:4: The solution fails/);
  expect(exercises).toMatchObject([{ slug: 'curious', files: { 'solution.ts': TWICE } }]);
});

test('a folder that is no track, or a course folder in use, is a wrong call', async () => {
  const track = temporaryFolder(practice('plain', ''));
  expect(await runToolsmith('import', 'exercism', temporaryFolder(), track)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing in exercises/practice'),
  });
  expect(await runToolsmith('import', 'exercism', track, track)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not empty'),
  });
});
