import { describe, expect, onTestFinished, test } from 'vitest';
import { buildExercise } from '../../../grader/exercises/exercise.ts';
import { exerciseTemplate } from '../../../grader/exercises/template.ts';
import { checkExercise, createGrader, redactVerdict } from '../../../grader/index.ts';
import { renderMessage } from '../../../grader/schemas/messages.ts';
import { ENGLISH_TYPES } from '../../../grader/schemas/type-messages.en.ts';
import { addTypes } from '../../../grader/typecheck/add-types.ts';
import { outcomesOf, runUnderVitest } from '../../support/real-vitest.ts';
import { sharedGrader } from '../../support/shared-grader.ts';
import { exerciseWith } from '../support.ts';
import { BOMB, statusesOf, testsOf, typeExercise } from './support.ts';
import { FAILURES } from './type-failures.cases.ts';

const grader = sharedGrader();
const TEMPLATE = exerciseTemplate('deep', 'types');
const template = (files = {}) => buildExercise('deep', { ...TEMPLATE, ...files });

const DECLARED = typeExercise({
  solution: 'export type T = 1;',
  tests: `import { test as check } from 'vitest';
    describe('group', () => {
      it('one', () => { expectTypeOf<learner.T>().toEqualTypeOf<1>(); });
      describe.skip('off', () => test('two', () => assertType<string>(1)));
    });
    test.todo('three');
    test('four', { skip: true }, () => assertType<string>(1));
    check.each([1])('five', () => assertType<learner.T>(1));
    test('six', () => expectTypeOf<learner.T>().toBeNumber());`,
});

const WITH_TEXT = typeExercise({
  tests: `import text from './words.txt?raw';\n${testsOf('// @ts-expect-error\nassertType<number>(text);')}`,
  files: { 'words.txt': 'one two' },
});

const BOTH = typeExercise({
  solution: 'export const first = <T,>(list: T[]): T | undefined => list[0];',
  tests: `test('first', () => { expectTypeOf(learner.first([1])).toEqualTypeOf<number | undefined>(); });`,
  hidden: `test('of words', () => { expectTypeOf(learner.first(['a'])).toEqualTypeOf<string | undefined>(); });`,
  files: {
    'visible.test.ts': `import { expect, test } from 'vitest'; import { first } from './solution.ts';
      test('first', () => expect(first([1, 2])).toBe(1));`,
    'hidden.test.ts': `import { expect, test } from 'vitest'; import { first } from './solution.ts';
      test('of nothing', () => expect(first([])).toBe(undefined));`,
  },
});
const UNTYPED = 'export const first = (list: unknown[]) => list[0];';

describe('a failure', () => {
  const cases = FAILURES.map((each) => ({
    ...each,
    bundle: typeExercise({ solution: each.right, tests: testsOf(each.test) }),
  }));

  test.each(cases)('of $wrong against $test is explained', async ({ bundle, wrong, told }) => {
    const verdict = await grader.grade({ bundle, code: wrong });

    expect(verdict).toMatchObject({ status: 'failed', tests: [{ status: 'failed', ...told }] });
  });

  test('is one under vitest --typecheck too, and so is a pass', async () => {
    // One exercise holds all the cases, since Vitest takes its time over each file.
    const inOne = (pick) =>
      cases.map((each, index) => `export namespace n${index} { ${each[pick]} }`).join('\n');
    const tests = testsOf(
      ...cases.map(({ test }, index) => test.replaceAll('learner.', `learner.n${index}.`)),
    );
    const bundle = typeExercise({ solution: inOne('right'), tests });
    const submissions = [
      ...['right', 'wrong'].map((pick) => ({ bundle, code: inOne(pick) })),
      ...['solution.ts', 'starter.ts', 'mistakes/shallow.ts'].map((path) => ({
        bundle: template(),
        code: TEMPLATE[path],
      })),
      { bundle: DECLARED, code: 'export type T = 2;' },
      { bundle: WITH_TEXT, code: 'export {};' },
    ];

    const theirs = await runUnderVitest(submissions, { typecheck: true });
    const ours = await Promise.all(submissions.map((each) => grader.grade(each)));

    expect(ours.map(outcomesOf)).toEqual(theirs);
    expect(ours.map(({ status }) => status).join()).toBe(
      'passed,failed,passed,failed,failed,failed,passed',
    );
  });

  test('names the line of the test, and where the learner declares the type', async () => {
    const { tests } = await grader.grade({
      bundle: template(),
      code: `\n\n${TEMPLATE['starter.ts']}`,
    });

    expect(tests[0]).toMatchObject({ testLine: 5, path: 'solution.ts', line: 3 });
  });

  test('outside any test fails the tests of that file alone', async () => {
    const bundle = typeExercise({
      solution: 'export type A = 1; export type B = 2;',
      tests: `import type { B } from './solution.ts';\n${testsOf('assertType<B>(2);', 'assertType<1>(1);')}`,
      hidden: `test('h', () => assertType<learner.A>(1));`,
    });

    const verdict = await grader.grade({ bundle, code: 'export type A = 1;' });

    expect(verdict.tests.map(({ code }) => code)).toEqual([
      'missing-export',
      'missing-export',
      undefined,
    ]);
  });

  test('has its message in French', () => {
    for (const [code, message] of Object.entries(ENGLISH_TYPES)) {
      const french = renderMessage({ code, message }, 'fr');
      expect([french === message, french.match(/\{\w+\}/g)]).toEqual([
        false,
        message.match(/\{\w+\}/g),
      ]);
    }
  });
});

test('type tests are named and skipped as their file declares them', async () => {
  const { reference, tests } = await grader.outline(DECLARED);

  expect(reference.tests.map(({ name, status }) => `${name}: ${status}`)).toEqual([
    'group > one: passed',
    'group > off > two: skipped',
    'three: skipped',
    'four: skipped',
    'five: passed',
    'six: passed',
  ]);
  expect(tests[0]).toMatchObject({
    file: 'visible.test-d.ts',
    line: 4,
    source: expect.stringMatching(/^it\('one'.*;$/),
  });
});

test('beside tests that run, each kind has its results, and a run leaves out the hidden ones', async () => {
  const [all, visible] = await Promise.all(
    ['all', 'visible'].map((scope) => grader.grade({ bundle: BOTH, code: UNTYPED, scope })),
  );

  expect(all.status).toBe('failed');
  expect(all.tests.map(({ name, status }) => `${name}: ${status}`)).toEqual([
    'first: passed',
    'first (2): failed',
    'of nothing: passed',
    'of words: failed',
  ]);
  expect(statusesOf(visible)).toEqual(['passed', 'failed', 'not-run', 'not-run']);
  expect(redactVerdict(all).tests[3]).toEqual({ name: 'of words', hidden: true, status: 'failed' });
  expect((await grader.outline(BOTH)).tests[3].source).toBeUndefined();
});

test('a syntax error runs no type test', async () => {
  const verdict = await grader.grade({ bundle: BOTH, code: 'export const = ;' });

  expect(verdict).toMatchObject({
    status: 'compile-error',
    diagnostics: [{ code: 'syntax-error' }],
  });
  expect(statusesOf(verdict)).toEqual(Array(4).fill('not-run'));
});

test('type tests see all of an answer’s files, the read-only ones and the helpers', async () => {
  const bundle = typeExercise({
    yaml: 'files: { editable: [solution.ts, ids.ts], readonly: [shapes.ts] }\nforbid: [casts]',
    solution: `export type { Id } from './ids.ts';`,
    tests: `import type { Wanted } from './wanted.ts';\n${testsOf('expectTypeOf<learner.Id>().toEqualTypeOf<Wanted>();')}`,
    files: {
      'ids.ts': `import type { User } from './shapes.ts'; export type Id = User['id'];`,
      'shapes.ts': `export interface User { id: number } export const nobody = {} as User;`,
      'wanted.ts': 'export type Wanted = number;',
      'starter.ts': undefined,
      'starter/solution.ts': `export type { Id } from './ids.ts';`,
      'starter/ids.ts': 'export type Id = unknown;',
    },
  });
  const withOwn = (own) =>
    grader.grade({
      bundle,
      files: { 'ids.ts': `export type * from './lib/own.ts';`, 'lib/own.ts': own },
    });

  expect((await withOwn('export type Id = number;')).status).toBe('passed');
  expect((await withOwn('\nexport type Id = string;')).tests).toMatchObject([
    { path: 'lib/own.ts', line: 2, actual: 'string' },
  ]);
  expect((await withOwn('export type Id = number;\n1 as number;')).diagnostics).toMatchObject([
    { path: 'lib/own.ts', line: 2 },
  ]);
});

describe('forbid', () => {
  const forbidding = (list) =>
    exerciseWith({ yaml: `forbid: [${list}]`, tests: `test('t', () => expect(1).toBe(1));` });

  test.each([
    ['any', 'let a: any;'],
    ['any', 'type A = Map<string, any>;'],
    ['any', 'type A = ReturnType<typeof JSON.parse>;'],
    ['casts', 'const a = 1 as number;'],
    ['casts', 'const a = <number>1;'],
    ['casts', 'const a = [1].at(0)!;'],
    ['casts', 'class A { a!: number }'],
    ['ts-comments', '// @ts-ignore\nlet a;'],
    ['ts-comments', '/* @ts-expect-error */\nlet a;'],
    ['ts-comments', '// @ts-nocheck'],
  ])('%s refuses %j, at its line', async (name, line) => {
    const code = `// First\n${line}`;
    const others = ['any', 'casts', 'ts-comments'].filter((each) => each !== name);

    expect(await grader.grade({ bundle: forbidding(name), code })).toMatchObject({
      status: 'compile-error',
      diagnostics: [{ code: `forbidden-${name}`, path: 'solution.ts', line: 2 }],
      tests: [{ status: 'not-run' }],
    });
    expect((await grader.grade({ bundle: forbidding(others), code })).status).toBe('passed');
  });

  test('lets through what only looks like it', async () => {
    const code = `// No any here, and no need for @ts-ignore.
      const any = ['as any', '// @ts-ignore'] as const, b = <const>[!any, any != null];
      type Renamed<T> = { [K in keyof T as \`get\${K & string}\`]: Missing };
      export { any as many }; void (Promise.any([b]) satisfies object);`;

    expect(
      (await grader.grade({ bundle: forbidding('any, casts, ts-comments'), code })).status,
    ).toBe('passed');
  });
});

describe('check', () => {
  const places = (problems) => problems.map(({ code, file, line }) => `${code} ${file}:${line}`);
  const RUNS = `import { expect, test } from 'vitest';\ntest('runs', () => { const one: string = 1; expect(one).toBe(1); });`;
  const hidden = (text) => ({
    'hidden.test-d.ts': `${TEMPLATE['hidden.test-d.ts'].split('\n\n')[0]}\n${text}`,
  });

  test('finds nothing wrong with the template, and its tests catch each change to its type', async () => {
    const report = await checkExercise(grader, template(), { mutate: true });

    expect(report).toMatchObject({ errors: [], warnings: [], mutation: { total: 2, caught: 2 } });
  });

  test('does not count a changed type that has an error of its own', async () => {
    const bundle = typeExercise({
      solution: `export type Id<T extends { id: 1 }> = T['id'];`,
      tests: testsOf(`expectTypeOf<learner.Id<{ id: 1 }>>().toEqualTypeOf<1>();`),
    });

    const { mutation } = await checkExercise(grader, bundle, { mutate: true });

    expect(mutation).toMatchObject({ total: 0, survivors: [] });
  });

  test('shows the changes to a type that no test notices', async () => {
    const bundle = typeExercise({
      solution: `export type Shape<T extends object> = { kind: 'round' | 'square'; size?: T };`,
      tests: testsOf(`assertType<learner.Shape<{}>>({ kind: 'round' });`),
    });

    const { mutation } = await checkExercise(grader, bundle, { mutate: true });

    expect(mutation.survivors.map(({ diff }) => /^\+export type (.*)/m.exec(diff)[1])).toEqual([
      `Shape<T> = { kind: 'round' | 'square'; size?: T };`,
      `Shape<T extends object> = { kind: 'round'; size?: T };`,
      `Shape<T extends object> = { kind: unknown | 'square'; size?: T };`,
      `Shape<T extends object> = { kind: 'round' | unknown; size?: T };`,
    ]);
    expect(mutation.caught).toBe(2);
  });

  test.each([
    [
      'solution-fails hidden.test-d.ts:3',
      hidden(`test('h', () => expectTypeOf<DeepReadonly<1>>().toBeString());`),
    ],
    ['cannot-run hidden.test-d.ts:3', hidden(`const one: string = 1;`)],
    [
      'no-assertion hidden.test-d.ts:3',
      hidden(`test('h', () => { expectTypeOf(1).toBeString; });`),
    ],
    ['cannot-run solution.ts:2', { 'solution.ts': `${TEMPLATE['solution.ts']}type Loose = any;` }],
    ['test-type-error visible.test.ts:2', { 'visible.test.ts': RUNS }],
  ])('reports %s', async (place, files) => {
    expect(places((await checkExercise(grader, template(files))).errors)).toEqual([place]);
  });

  test('takes an expected error for an assertion, with no matcher', async () => {
    const files = hidden(
      `test('h', () => {\n// @ts-expect-error\nexpectTypeOf<DeepReadonly>();\n});`,
    );

    expect((await checkExercise(grader, template(files))).errors).toEqual([]);
  });

  test('only warns of a type error in a test, where there are no type tests', async () => {
    const bundle = exerciseWith({
      solution: 'export const one = 1;',
      tests: `test('t', () => { const one: string = learner.one; expect(one).toBe(1); });`,
    });

    const report = await checkExercise(grader, bundle);

    expect(report.ok).toBe(true);
    expect(places(report.warnings)).toContain('test-type-error visible.test.ts:2');
  });
});

describe('a slow type', () => {
  test('holds up neither another learner’s type tests nor their run', async () => {
    const plain = exerciseWith({ tests: `test('t', () => expect(1).toBe(1));` });
    // Its own, so that the slow type ends with the test, long before its limit.
    const grader = createGrader({ workers: 1 });
    onTestFinished(() => grader.close());
    let isOver = false;
    void grader.grade({ bundle: BOTH, code: BOMB, owner: 'slow' }).then(() => (isOver = true));

    const verdicts = await Promise.all([
      grader.grade({ bundle: BOTH, code: BOTH.files['solution.ts'], owner: 'honest' }),
      grader.grade({ bundle: plain, code: '', owner: 'elsewhere' }),
    ]);

    expect([isOver, ...verdicts.map(({ status }) => status)]).toEqual([false, 'passed', 'passed']);
  });

  test.each([
    [{ typecheck: 'report' }, 'passed'],
    [{ typecheck: 'strict' }, 'not-run'],
    [{ typecheck: 'report', forbid: ['casts'] }, 'not-run'],
  ])('is a timeout, and under %j a test that ran is %s', (manifest, status) => {
    const ran = { name: 'runs', hidden: false, status: 'passed' };
    const expected = [
      { ...ran, file: 'visible.test.ts' },
      { name: 'types', hidden: false, file: 'visible.test-d.ts' },
    ];

    expect(
      addTypes({ status: 'passed', tests: [ran], diagnostics: [] }, undefined, expected, manifest),
    ).toMatchObject({
      status: 'timeout',
      diagnostics: [{ code: 'types-too-complex' }],
      tests: [{ status }, { status: 'not-run' }],
    });
  });
});
