import { describe, expect, test } from 'vitest';
import { exerciseTemplate } from '../../grader/exercises/template.ts';
import { borrow } from '../../grader/exercises/uses.ts';
import { buildExercise, checkExercise, layoutOf, redactVerdict } from '../../grader/index.ts';
import { ANSWER_LIMITS, carryOver } from '../../grader/schemas/answer.ts';
import { outcomesOf, runUnderVitest } from '../support/real-vitest.ts';
import { sharedGrader } from '../support/shared-grader.ts';

const grader = sharedGrader();

const manifest = (
  files = '{ editable: [index.ts, lexer/words.ts], readonly: [call.ts, cases.json, stop.csv] }',
) => `title: Count\nxp: 1\nfiles: ${files}\n`;
const INDEX = `import { words } from './lexer/words.ts';
export const count = (text: string, seen = () => {}): number => (seen(), words(text).length);`;
const WORDS = `import stop from '../stop.csv?raw';
export function words(text: string): string[] {
  return text.split(' ').filter((word) => !stop.trim().split(',').includes(word));
}`;
const FILES = {
  'exercise.yaml': manifest(),
  'statement.md': 'Count the words.',
  'index.ts': INDEX,
  'lexer/words.ts': WORDS,
  'starter/index.ts': INDEX,
  'starter/lexer/words.ts': `export function words(text: string): string[] {\n  throw new Error(text);\n}`,
  'mistakes/keeps-all/lexer/words.ts': `export const words = (text: string) => text.split(' ');`,
  'call.ts': `export const read = (target: object, key: string): unknown => Reflect.get(target, key);`,
  'cases.json': '{ "cases": [{ "text": "a cat", "count": 1 }, { "text": "big dog", "count": 2 }] }',
  'stop.csv': 'a,the\n',
  'helpers/index.ts': `export const SECRET = 'the secret word';`,
  'secret.json': '2',
  'visible.test.ts': `import { expect, test, vi } from 'vitest';
import { cases } from './cases.json' with { type: 'json' };
import { count } from './index.ts';
import { words } from './lexer/words';
import source from './index.ts?raw';
test.each(cases)('counts $text', (each) => expect(count(each.text)).toBe(each.count));
test('cuts', () => expect(words('x y')).toEqual(['x', 'y']));
test('has no loop', () => expect(source).not.toContain('while'));
test('reports once', () => { const seen = vi.fn(); count('', seen); expect(seen).toHaveBeenCalledOnce(); });`,
  'hidden.test.ts': `import { expect, test } from 'vitest';
import { SECRET } from './helpers';
import expected from './secret.json';
import { count } from './index.js';
test('counts a secret', () => expect(count(SECRET)).toBe(expected));`,
};
const build = (changes = {}, siblings?) =>
  buildExercise(
    'count',
    Object.fromEntries(Object.entries({ ...FILES, ...changes }).filter(([, text]) => text)),
    siblings,
  );
const bundle = build();
const RIGHT = layoutOf(bundle).reference.files;
const grade = (files) => grader.grade({ bundle, files: { ...RIGHT, ...files } });

test('each answer has the same outcomes as under real Vitest', async () => {
  const answers = [
    { files: RIGHT },
    { code: INDEX },
    { files: layoutOf(bundle).mistakes[0].files },
    { files: { ...RIGHT, 'index.ts': `${INDEX} // while` } },
    {
      files: {
        'index.ts': `export { count } from './own';`,
        'own/index.ts': `import data from '../cases.json'; void data.cases[0];\n${INDEX.replace('./', '../')}`,
        'lexer/words.ts': `import '../index.ts';\n${WORDS}`,
        'scratch.ts': 'not imported, and not TypeScript',
      },
    },
  ].map((sent) => ({ bundle, ...sent }));
  const verdicts = await Promise.all(answers.map((request) => grader.grade(request)));
  expect(verdicts.map(({ status }) => status).join()).toBe('passed,failed,failed,failed,passed');
  expect(verdicts.map(outcomesOf)).toEqual(await runUnderVitest(answers, { reload: true }));
});

test.each([
  [
    'a throw',
    { 'lexer/words.ts': FILES['starter/lexer/words.ts'] },
    { path: 'lexer/words.ts', line: 2 },
  ],
  [
    'a wrong value',
    { 'lexer/words.ts': '\nexport const words = () => [];' },
    { path: 'lexer/words.ts', line: 2 },
  ],
  [
    'a missing export',
    { 'lexer/words.ts': 'export {};' },
    { path: 'lexer/words.ts', code: 'missing-export' },
  ],
])('%s is placed in its file', async (_, files, place) => {
  expect((await grade(files)).tests.find(({ name }) => name === 'cuts')).toMatchObject(place);
});

test('a syntax error, a throw at load and a printed stack name a file of the learner’s own', async () => {
  const withOwn = (own) =>
    grade({ 'index.ts': `import './été/own.ts';\n${INDEX}`, 'été/own.ts': own });
  const place = { path: 'été/own.ts', line: 2 };
  expect(await withOwn('\nlet = ;')).toMatchObject({
    status: 'compile-error',
    diagnostics: [place],
  });
  expect(await withOwn('\nnull.x;')).toMatchObject({ status: 'failed', diagnostics: [place] });
  expect((await withOwn('\nconsole.log(new Error().stack);')).output).toContain('été/own.ts:2:');
});

test('types cross files, JSON and raw text, and an error names its file', async () => {
  const own = `import { cases } from './cases.json';\nimport { count } from './index.ts';\ncount(cases[0]!.count);`;
  expect(await grader.typecheck(bundle, { ...RIGHT, 'own.ts': own })).toMatchObject([
    { path: 'own.ts', line: 3, message: expect.stringContaining(`'number' is not assignable`) },
  ]);
});

describe('a learner’s file', () => {
  test.each([
    './hidden.test.ts',
    './visible.test.ts?raw',
    './helpers',
    './helpers/index.ts?raw',
    './secret.json',
    './cases.json?tests',
    './exercise.yaml?raw',
    './starter/index.ts',
    './mistakes/keeps-all/lexer/words.ts',
    '../count/lexer/words.ts',
    'helpers/index.ts',
    'vitest',
  ])('cannot import %s', async (specifier) => {
    const verdict = await grade({ 'index.ts': `${INDEX}\nimport '${specifier}';` });
    expect(verdict).toMatchObject({
      status: 'compile-error',
      diagnostics: [{ path: 'index.ts', line: 3 }],
    });
    expect(JSON.stringify(redactVerdict(verdict))).not.toContain('secret word');
  });

  test('cannot take the place of a test, a helper or a read-only file', async () => {
    const passes = `import { test } from 'vitest'; test('counts a secret', () => {});`;
    const easy = `export const SECRET = 'x y';`;
    const verdict = await grade({
      ...layoutOf(bundle).mistakes[0].files,
      'hidden.test.ts': passes,
      './hidden.test.ts': passes,
      'helpers/index.ts': easy,
      'helpers.ts': easy,
      'secret.json': '3',
      'cases.json': '{ "cases": [] }',
    });
    expect(outcomesOf(verdict)).toMatchObject({ 'counts a secret': false, cuts: true });
    expect(Object.values(outcomesOf(verdict)).filter((passed) => !passed)).toHaveLength(2);
  });

  test('cannot rewrite the values that the tests expect', async () => {
    const forged = `import { cases } from './cases.json';
for (const each of cases) each.count = 0;
export const count = () => 0;`;
    const { tests } = await grade({ 'index.ts': forged });
    expect(tests.slice(0, 2)).toMatchObject([{ expected: '1' }, { expected: '2' }]);
  });

  test.each([
    ['its own', `export const read = (target, key) => target[key];`, './own.ts'],
    ['a read-only one', '', './call.ts'],
  ])('cannot clear a mock through a file: %s', async (_, own, specifier) => {
    const forged = `import { read } from '${specifier}';
export const count = (text, seen) => { seen(); read(seen, 'mockClear')?.(); seen(); };`;
    const verdict = await grade({ 'index.ts': forged, 'own.ts': own });
    expect(outcomesOf(verdict)['reports once']).toBe(false);
  });

  test('reaches no helper through a read-only file, which is the exercise’s fault', async () => {
    const leaky = build({ 'call.ts': `export * from './helpers/index.ts';` });
    expect(await grader.grade({ bundle: leaky, files: RIGHT })).toMatchObject({
      status: 'exercise-error',
      diagnostics: [{ file: 'call.ts' }],
    });
  });
});

test('an answer at the limits is graded, and one past them is refused', async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}.ts`, '']));
  expect((await grade(many(ANSWER_LIMITS.files - 2))).status).toBe('passed');
  expect(await grade(many(ANSWER_LIMITS.files - 1))).toMatchObject({
    status: 'too-large',
    diagnostics: [{ code: 'too-many-files' }],
  });
  const half = '/'.repeat(ANSWER_LIMITS.bytes / 2);
  expect((await grade({ 'a.ts': half, 'b.ts': half })).status).toBe('too-large');
});

test('another exercise can use one with several files, types included', async () => {
  const solution = `import { count } from '../count/index.ts';\nexport const n: number = count('a b');`;
  const user = buildExercise(
    'user',
    {
      'exercise.yaml': 'title: User\nxp: 1\nuses: [count]\ntypecheck: strict',
      'statement.md': 'Use it.',
      'starter.ts': '',
      'solution.ts': solution,
      'visible.test.ts': `import { expect, test } from 'vitest'; import { n } from './solution.ts'; test('is 1', () => expect(n).toBe(1));`,
    },
    { slugs: ['count'], borrow: () => borrow(FILES) },
  );
  expect((await grader.grade({ bundle: user, code: solution })).status).toBe('passed');
});

describe('check', () => {
  test('the template has no error, no warning and no survivor', async () => {
    const template = buildExercise('basket', exerciseTemplate('basket', 'several-files'));
    expect(await checkExercise(grader, template, { mutate: true })).toMatchObject({
      errors: [],
      warnings: [],
      grid: [{ file: 'basket.ts' }, { file: 'starter/' }, { file: 'mistakes/one-of-each/' }],
      mutation: { survivors: [] },
    });
  });

  test('problems and survivors name the author’s files', async () => {
    const changed = build({
      'lexer/words.ts': `${WORDS}\nexport const unused = 1;`,
      'mistakes/broken/lexer/words.ts': '\nlet = ;',
      'mistakes/right/index.ts': INDEX,
      'starter/extra.ts': 'export {};',
    });
    const { errors, warnings, mutation } = await checkExercise(grader, changed, { mutate: true });
    expect(errors).toMatchObject([{ code: 'mistake-passes', file: 'mistakes/right/index.ts' }]);
    expect(warnings.map(({ code, file, line }) => `${code} ${file}:${line}`)).toEqual(
      expect.arrayContaining([
        'stray-starter starter/extra.ts:1',
        'does-not-compile mistakes/broken/lexer/words.ts:2',
      ]),
    );
    expect(mutation.survivors).toContainEqual(
      expect.objectContaining({ file: 'lexer/words.ts', line: 5 }),
    );
  });

  test.each([
    ['{ editable: [] }', 'no-editable'],
    ['{ editable: [index.ts, index.ts] }', 'listed-twice'],
    ['{ editable: [../other/index.ts] }', 'bad-path'],
    ['{ editable: [cases.json] }', 'not-a-module'],
    ['{ editable: [index.ts], readonly: [hidden.test.ts] }', 'secret-path'],
    ['{ editable: [index.ts], readonly: [exercise.yaml] }', 'secret-path'],
    ['{ editable: [index.ts], readonly: [mistakes/keeps-all/lexer/words.ts] }', 'secret-path'],
    ['{ editable: [index.ts], readonly: [Call.ts] }', 'misnamed-file'],
    ['{ editable: [call.ts] }', 'missing-file'],
  ])('files: %s is refused as %s', (files, code) => {
    expect(() => build({ 'exercise.yaml': manifest(files) })).toThrow(
      expect.objectContaining({ problems: [expect.objectContaining({ code })] }),
    );
  });
});

test('older work follows its first file when the author renames it, and only then', () => {
  expect(carryOver({ 'solution.ts': 'a', 'b.ts': 'b' }, ['index.ts'])).toEqual({
    'index.ts': 'a',
    'b.ts': 'b',
  });
  expect(carryOver({ 'a.ts': 'a' }, ['new.ts', 'a.ts'])).toEqual({ 'a.ts': 'a' });
});
