import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildExercise } from '../../grader/exercises/exercise.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { outcomesOf, runUnderVitest } from '../support/real-vitest.ts';
import { exerciseWith, fileGrader } from './support.ts';

const grader = fileGrader();

test.each(['matchers', 'runner'])(
  'the %s give the same outcomes as under real Vitest',
  async (name) => {
    const tests = readFileSync(
      join(import.meta.dirname, `fixtures/vitest-api/${name}.test.ts`),
      'utf8',
    );
    const bundle = buildExercise(
      name,
      exerciseFiles({
        'exercise.yaml': 'title: API\nxp: 1\nlimits: { cpuMs: 60000 }',
        'visible.test.ts': tests,
        'hidden.test.ts': undefined,
      }),
    );

    const [[real], { reference }] = await Promise.all([
      runUnderVitest([{ bundle, code: '' }]),
      grader.outline(bundle),
    ]);

    expect(Object.keys(real!).length).toBeGreaterThan(40);
    expect(outcomesOf(reference)).toEqual(real);
  },
);

test.each([
  ['vi.mock', `vi.mock('./solution.ts'); test('a', () => {});`],
  ['vi.stubGlobal', `test('a', () => vi.stubGlobal('a', 1));`],
  ['expect(…).toMatchSnapshot', `test('a', () => expect(1).toMatchSnapshot());`],
  ['expect(…).to', `test('a', () => expect(1).to.equal(1));`],
  ['test.extend', `test.extend({})('a', () => {});`],
  ['expectTypeOf', `import { expectTypeOf } from 'vitest'; test('a', () => expectTypeOf(1));`],
  ['node:fs', `import 'node:fs'; test('a', () => {});`],
])('tests that use %s are an exercise error that names it', async (api, tests) => {
  const verdict = await grader.grade({ bundle: exerciseWith({ tests }), code: '' });

  expect(verdict.status).toBe('exercise-error');
  expect(verdict.diagnostics[0]).toMatchObject({
    code: 'unsupported-api',
    params: { api },
    file: 'visible.test.ts',
    line: 2,
  });
});

test('the outline gives each visible test its source, and tells two of one name apart', async () => {
  const first = `test('a', () => {\n  expect(1).toBe(1);\n});`;
  const second = `test.each([1, 2])('b', (n: number) => expect(n).toBeTruthy());`;
  const tests = `describe('s', () => {\n  ${first.replaceAll('\n', '\n  ')}\n});\n${second}`;

  const outline = await grader.outline(exerciseWith({ tests, hidden: `\ntest('c', () => {});` }));

  expect(outline.tests).toEqual([
    { name: 's > a', hidden: false, line: 3, source: first },
    { name: 'b', hidden: false, line: 7, source: second },
    { name: 'b (2)', hidden: false, line: 7, source: second },
    { name: 'c', hidden: true, line: 3 },
  ]);
});
