import { expect, test } from 'vitest';
import { buildExercise, statementsOf } from '../../../grader/exercises/index.ts';
import { borrow } from '../../../grader/exercises/uses.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';

const withManifest = (lines) => exerciseFiles({ 'exercise.yaml': lines });
const using = (...slugs) => withManifest(`title: T\nxp: 1\nuses: [${slugs}]\n`);
const among = (others) => ({ slugs: Object.keys(others), borrow: (slug) => borrow(others[slug]) });

function problemsOf(files, others = {}) {
  try {
    buildExercise('clamp', files, among(others));
    return [];
  } catch (error) {
    return error.problems ?? error;
  }
}

test('a bundle keeps text files, and leaves out dotfiles, node_modules and pictures', () => {
  const kept = {
    'cases.ts': '',
    'statement.de.md': '\n',
    'mistakes/zero.ts': '',
    'statement.fr.md': 'Écrivez.',
  };
  const left = { '.notes.md': '', 'node_modules/a/b.ts': '', 'figure.png': '' };
  const bundle = buildExercise('clamp', exerciseFiles({ ...kept, ...left }));
  expect(bundle.files).toEqual(exerciseFiles(kept));
  expect(statementsOf(bundle)).toEqual({ en: 'Write `clamp`.\n', fr: 'Écrivez.' });
});

test('a BOM, CRLF and the order of the files do not make another version', () => {
  const saved = Object.entries(exerciseFiles())
    .reverse()
    .map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  expect(buildExercise('clamp', Object.fromEntries(saved))).toEqual(
    buildExercise('clamp', exerciseFiles()),
  );
});

test('the hash follows a solution that is used at second hand', () => {
  const build = (solution) =>
    buildExercise(
      'clamp',
      using('a'),
      among({ a: using('b'), b: exerciseFiles({ 'solution.ts': solution }) }),
    );
  expect(build('1').uses.b).toEqual({ solution: '1', uses: [], libraries: [] });
  expect(build('1').hash).not.toBe(build('2').hash);
});

test.each([
  ['titel: T\nxp: 1', 1, 'Did you mean "title"?'],
  ['title: T\nXP: 1', 2, 'Did you mean "xp"?'],
  ['title: T\nxp: 1\nlimits:\n  cpuMS: 50', 4, 'Did you mean "cpuMs"?'],
  ['title: T\nxp: 1\ntests:\n  a:\n    wieght: 2', 5, 'Did you mean "weight"?'],
  ['title: T\nxp: 1\ncolour: red', 3, 'Use one of: title, kind, xp,'],
  ['title: T\nxp: 1\ndifficulty: Begginer', 3, 'Did you mean "beginner"?'],
  ['title: T\nxp: 1\nlibraries:\n  - zod\n  - lodash', 5, 'Use one of: zod, langchain'],
  ['title: T', 1, '"xp" is required'],
  ['xp: 1', 1, '"title" is required'],
  ['title: T\nxp: 20 XP', 2, 'must be a number'],
  ['title: T\nxp: 1.5', 2, 'whole number'],
  ['title: T\nxp: -1', 2, 'at least 0'],
  ['title: T\nxp: 1\ntags: a, b', 3, 'must be a list'],
  ['title: T\nxp: 1\nhints:\n  - Fine\n  - Try this: that', 5, 'Put quotes'],
  ['title: T\nxp: 1\nhints:\n  - `map` helps', 4, 'not valid YAML'],
  ['title: T\nxp: 1\nxp: 2', 3, 'unique'],
  ['title: *nowhere\nxp: 1', 1, 'not valid YAML'],
  ['title: T\nxp: 1\nuses: [../secret]', 3, 'not a slug'],
  ['title: T\nxp:\u00a01\ntags: []', 2, 'Column 4 holds a no-break space'],
  ['xp: 1\ntitle: { en: Cut, then count }', 2, '"then count" has no key'],
  ['xp: 1\ntitle: { en: Cut, fr:Couper }', 2, 'a space after each colon'],
  ['```yaml\ntitle: T\nxp: 1\n```', 1, 'code fence'],
  ['- a list', 1, 'must be a map'],
])('the manifest %j is refused on line %i with "%s"', (manifest, line, remedy) => {
  expect(problemsOf(withManifest(manifest))).toMatchObject([
    { file: 'exercise.yaml', line, message: expect.stringContaining(remedy) },
  ]);
});

test('a key with nothing after it counts as left out', () => {
  expect(buildExercise('a', withManifest('title: T\nxp: 1\nhints:\n')).manifest.hints).toEqual([]);
});

test('a missing file is named, with the file that was probably meant', () => {
  const files = exerciseFiles({ 'starter.ts': undefined, 'solution.ts': undefined });
  expect(problemsOf({ ...files, 'Solution.ts': '' })).toMatchObject([
    { file: 'starter.ts', code: 'missing-file' },
    { file: 'solution.ts', params: { found: 'Solution.ts' } },
  ]);
});

test.each([
  [{}, { code: 'missing-exercise' }],
  [{ frist: using() }, { params: { suggestion: 'frist' } }],
  [{ first: withManifest('') }, { code: 'broken-use' }],
  [{ first: using('gone') }, { code: 'broken-use', params: { slug: 'first' } }],
  [{ first: using('clamp') }, { params: { cycle: 'clamp → first → clamp' } }],
])('a use that is missing, broken or circular is put on its entry (%#)', (others, problem) => {
  expect(problemsOf(using('first'), others)).toMatchObject([{ line: 3, ...problem }]);
});

test.each([
  [{ 'big.ts': 'x'.repeat(1024 * 1024 + 1) }, 'file-too-large'],
  [
    Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.ts`, 'x'.repeat(1e6)])),
    'folder-too-large',
  ],
  [Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${n}.ts`, ''])), 'folder-too-large'],
])('an exercise past a size limit is refused (%#)', (files, code) => {
  expect(problemsOf(exerciseFiles(files))).toMatchObject([{ code }]);
});

test.for([
  ['a repeated key', 'title: T\nxp: 1\nxp: 2\n', { code: 'yaml-syntax', line: 3 }],
  [
    '16,000 keys',
    Array.from({ length: 16_000 }, (_, n) => `k${n}: 1\n`).join(''),
    { code: 'yaml-too-long' },
  ],
  ['deep brackets', `title: ${'['.repeat(51)}`, { code: 'yaml-too-long' }],
])('a manifest with %s is refused by name', ([, yaml, problem]) => {
  expect(problemsOf(withManifest(yaml))).toMatchObject([problem]);
});

test('a manifest may have as many keys and list items as its limit says', () => {
  const withLines = (head: string, count: number, line: (n: number) => string) =>
    withManifest(
      [`title: T\nxp: 1\n${head}`, ...Array.from({ length: count }, (_, n) => line(n))].join('\n'),
    );

  expect(problemsOf(withLines('hints:', 2400, (n) => `  - Hint ${n}`))).toEqual([]);
  expect(problemsOf(withLines('', 1400, (n) => `key${n}: 1`))[0].code).toBe('unknown-key');
  expect(problemsOf(withLines('', 1600, (n) => `key${n}: 1`))[0].code).toBe('yaml-too-long');
});
