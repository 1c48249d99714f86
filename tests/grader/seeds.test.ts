import { expect, test } from 'vitest';
import { exerciseTemplate } from '../../grader/exercises/template.ts';
import { buildExercise, checkExercise } from '../../grader/index.ts';
import { sharedGrader } from '../support/shared-grader.ts';
import { exerciseWith } from './support.ts';

const grader = sharedGrader();
const SEEDED = 'seed: learner\nhints: [None.]';
const DRAWS = `const early = Math.random();
test('draws', () => { console.log(early, Math.random(), crypto.randomUUID()); expect(1).toBe(1); });`;

async function drawn(yaml, seed) {
  const bundle = exerciseWith({ tests: DRAWS, yaml });
  return (await grader.grade({ bundle, code: '', seed })).tests[0].output.trim().split(' ');
}

test('each seed has draws of its own, at load and in a test, and repeats them', async () => {
  const [first, again, other] = [
    await drawn(SEEDED, 1),
    await drawn(SEEDED, 1),
    await drawn(SEEDED, 2 ** 32 - 1),
  ];
  expect(again).toEqual(first);
  expect(new Set([...first, ...other]).size).toBe(6);
});

test('an exercise that does not ask for it ignores the seed', async () => {
  expect(await drawn('', 1)).toEqual(await drawn('', undefined));
});

test('numbers copied from a friend pass for that friend alone', async () => {
  const bundle = buildExercise('spread', exerciseTemplate('spread', 'random-data'));
  const grade = (value, seed) =>
    grader.grade({ bundle, code: `export const spread = () => ${value};`, seed, scope: 'visible' });
  const { expected } = (await grade(0, 1)).tests[0];
  expect([(await grade(expected, 1)).status, (await grade(expected, 2)).status]).toEqual([
    'passed',
    'failed',
  ]);
});

test.each([1, 2, 2 ** 32 - 1])(
  'a number copied from the template’s visible test fails its hidden one, with the seed %i',
  async (seed) => {
    const bundle = buildExercise('spread', exerciseTemplate('spread', 'random-data'));
    const grade = (value) =>
      grader.grade({ bundle, code: `export const spread = () => ${value};`, seed });
    const { tests } = await grade((await grade(0)).tests[0].expected);
    expect(tests.map(({ status }) => status)).toEqual(['passed', 'failed']);
  },
);

test('a draw that the reference fails on is the exercise’s fault, and `check` finds it', async () => {
  const bundle = exerciseWith({
    tests: `\ntest('is lucky', () => expect(Math.random() * learner.n).toBeLessThan(0.9));`,
    solution: 'export const n = 1;',
    yaml: SEEDED,
  });
  const { errors } = await checkExercise(grader, bundle);
  const error = errors.find(({ code }) => code === 'seed-fails');
  expect(error).toMatchObject({ file: 'visible.test.ts', line: 3 });
  const verdict = await grader.grade({
    bundle,
    code: 'export const n = 1;',
    seed: error.params.seed,
  });
  expect(verdict.status).toBe('exercise-error');
});

test.each([
  ['seed-renames', `test('takes ' + Math.random(), () => expect(learner.n).toBe(1));`],
  ['seed-unused', `test('is fixed', () => expect(learner.n).toBe(1));`],
])('`check` reports %s', async (code, tests) => {
  const bundle = exerciseWith({ tests, solution: 'export const n = 1;', yaml: SEEDED });
  const { errors, warnings } = await checkExercise(grader, bundle);
  expect([...errors, ...warnings]).toContainEqual(expect.objectContaining({ code }));
});

test('the template holds for every seed, and `check` warns of a mistake that some seed lets pass', async () => {
  const template = exerciseTemplate('spread', 'random-data');
  // The usual seed catches one of the two, and lets the other pass.
  const mistake = (parity) =>
    template['solution.ts'].replace(
      'return',
      `return readings.length === 2 && readings[0]! % 2 === ${parity} ? 0 :`,
    );
  const files = { ...template, 'mistakes/even.ts': mistake(0), 'mistakes/odd.ts': mistake(1) };
  const { errors, warnings } = await checkExercise(grader, buildExercise('spread', files));
  expect([errors, warnings].map((problems) => problems.map(({ code }) => code))).toEqual([
    ['mistake-passes'],
    ['seed-lets-pass'],
  ]);
});
