import { describe, expect, test } from 'vitest';
import { exerciseTemplate } from '../../grader/exercises/template.ts';
import { buildExercise, checkExercise, editorTypes, redactVerdict } from '../../grader/index.ts';
import { runOnBugs } from '../../grader/pool/run-on-bugs.ts';
import { runUnderVitest } from '../support/real-vitest.ts';
import { sharedGrader } from '../support/shared-grader.ts';

const grader = sharedGrader();
const TEMPLATE = exerciseTemplate('fee', 'write-tests');
const build = (changes = {}) =>
  buildExercise(
    'fee',
    Object.fromEntries(Object.entries({ ...TEMPLATE, ...changes }).filter(([, text]) => text)),
  );
const bundle = build();
const MODEL = TEMPLATE['reference.test.ts'];
const HEAD = `import { expect, test, vi } from 'vitest'; import * as code from './solution.ts';\n`;
const grade = (tests, more = {}) => grader.grade({ bundle, code: HEAD + tests, ...more });
const statuses = ({ tests }) => tests.map(({ status }) => status).join();

test('each bug is caught exactly when the tests fail on it under real Vitest', async () => {
  const answers = [
    MODEL,
    TEMPLATE['starter.ts'],
    `${HEAD}test('is free', () => expect(code.deliveryFee(80)).toBe(0));`,
    `${HEAD}vi.mock('./solution.ts', { spy: true });
test.each([50])('is free at %i', (n) => { code.deliveryFee(n); expect(code.deliveryFee).toHaveReturnedWith(0); });`,
  ];
  const versions = ['never-free', 'threshold-excluded', 'accepts-negative'].map(
    (name) => TEMPLATE[`mistakes/${name}.ts`],
  );
  const runs = answers.flatMap((code) =>
    [TEMPLATE['solution.ts'], ...versions].map((source) => ({
      bundle: build({ 'solution.ts': source }),
      code,
    })),
  );
  const passes = (await runUnderVitest(runs)).map((run) => Object.values(run).every(Boolean));
  const verdicts = await Promise.all(answers.map((code) => grader.grade({ bundle, code })));
  expect(verdicts.flatMap(({ tests }) => tests.map(({ status }) => status === 'passed'))).toEqual(
    passes.map((passed, index) => (index % 4 === 0 ? passed : !passed)),
  );
  expect(verdicts.map(({ status }) => status).join()).toBe('passed,failed,failed,failed');
});

test('a missed bug has its advice, and a hidden one waits for a submission and tells nothing', async () => {
  const tests = `test('is free', () => { console.log(code.deliveryFee(50)); expect(code.deliveryFee(80)).toBe(0); });`;
  expect(statuses(await grade(tests, { scope: 'visible' }))).toBe('passed,passed,failed,not-run');
  const [first, ...bugs] = redactVerdict(await grade(tests)).tests;
  expect(first.ownTests).toEqual([
    { name: 'is free', hidden: false, status: 'passed', output: '0\n' },
  ]);
  expect(bugs).toEqual([
    { name: 'never-free', hidden: false, status: 'passed' },
    expect.objectContaining({
      code: 'bug-missed',
      advice: { en: 'Try the threshold itself.', fr: expect.any(String) },
    }),
    { name: 'accepts-negative', hidden: true, status: 'failed' },
  ]);
});

test('tests that fail on the right code are named with their line, and catch nothing', async () => {
  const verdict =
    await grade(`test('holds', () => {});\ntest('is wrong', () => expect(code.deliveryFee(1)).toBe(4));
test('throws', () => code.deliveryFee(-1));`);
  expect(statuses(verdict)).toBe('failed,not-run,not-run,not-run');
  expect(verdict.tests[0]).toMatchObject({
    params: { test: 'is wrong' },
    ownTests: [
      { name: 'is wrong', path: 'reference.test.ts', line: 3, expected: '4', actual: '5' },
      { name: 'throws', line: 4 },
      { name: 'holds', status: 'passed' },
    ],
  });
});

test.each([
  ['let = ;', 'compile-error'],
  [`import { nothing } from 'vitest'; nothing();`, 'compile-error'],
  [`import 'node:fs';`, 'compile-error'],
  [`import './mistakes/never-free.ts';`, 'compile-error'],
  [`import './solution.tested.ts';`, 'compile-error'],
  [`import source from './solution.ts?raw'; source;`, 'compile-error'],
  [`vi.importActual('./mistakes/never-free.ts');`, 'compile-error'],
  ['null.x;', 'failed'],
  [`test('t', () => expect(1).toMatchSnapshot());`, 'failed'],
])('%s is the learner’s fault, on their line', async (tests, status) => {
  const verdict = await grade(tests);
  expect(verdict.status).toBe(status);
  expect(verdict.diagnostics[0] ?? verdict.tests[0]).toMatchObject({
    path: 'reference.test.ts',
    line: 2,
  });
  expect(statuses(verdict)).not.toContain('passed');
});

test.each(['', `test.skip('t', () => {});`])(
  'a file with no test that runs fails: %j',
  async (tests) => {
    const verdict = await grade(tests);
    expect([verdict.status, statuses(verdict)]).toEqual([
      'failed',
      'failed,not-run,not-run,not-run',
    ]);
  },
);

test('the first of the learner’s tests to hit a limit ends the grading, with its line', async () => {
  const tests = `test('a', () => {});\ntest('b', () => { for (;;); });\ntest('c', () => { for (;;); });`;
  const quick = build({ 'exercise.yaml': `${TEMPLATE['exercise.yaml']}limits: { cpuMs: 200 }` });

  const verdict = await grade(tests, { bundle: quick });

  expect([verdict.status, statuses(verdict)]).toEqual([
    'timeout',
    'failed,not-run,not-run,not-run',
  ]);
  expect(verdict.tests[0].ownTests).toMatchObject([
    { name: 'b', code: 'cpu-limit', line: 3 },
    { name: 'a', status: 'passed' },
    { name: 'c', status: 'not-run' },
  ]);
});

test('a bug that loops or throws as it loads is caught, and one that does not compile is the exercise’s fault', async () => {
  const odd = build({
    'mistakes/loops.ts': 'export function deliveryFee() { for (;;); }',
    'mistakes/throws.ts': 'throw new Error();',
  });
  expect((await grader.outline(odd)).reference.status).toBe('passed');
  expect(
    await grader.grade({ bundle: build({ 'mistakes/x.ts': '\nlet = ;' }), code: MODEL }),
  ).toMatchObject({
    status: 'exercise-error',
    diagnostics: [{ file: 'mistakes/x.ts', line: 2 }],
  });
});

describe('tests cannot tell the versions apart', () => {
  // They differ in all but what `fee` gives for 1, which is all that these tests ask of it.
  const twins = build({
    'solution.ts': `export const fee = (total: number, each = () => {}) => (each(), total + 1);
export function fail(reason: string) { throw new Error(reason); }
export default class Till { total() { return 1; } }`,
    'reference.test.ts': `${HEAD}test('t', () => expect(code.fee(2)).toBe(3));`,
    'mistakes/never-free.ts': `// Longer, and deeper
const inner = (sum, visit, depth) => depth ? inner(sum, visit, depth - 1) : (visit?.(), sum * 2);
const other = (sum, visit, unused) => inner(sum, visit, 20) - 0;
function thrower(text) { throw new Error(text); }
export function fail(text, more) { thrower(text); }
export { other as fee };
export const extra = 1;
export default class Register { constructor(size) {} total() { return 2 - 1; } }`,
    'mistakes/threshold-excluded.ts': '',
    'mistakes/accepts-negative.ts': '',
  });
  const caught = (action) => `(() => { try { ${action}; } catch (error) { return error; } })()`;

  test.each([
    ['source', `[code.fee, code.fail, code.default, code.default.prototype.total].join()`],
    [
      'what V8 prints of the source',
      `[code.fee, code.fail, code.default].map((f) => ${caught('Symbol.keyFor(f)')}.message).join()`,
    ],
    [
      'names',
      `[code.fee.name, code.default.name, code.fee.length, code.fail.length, code.default.length].join()`,
    ],
    ['exports', `Object.keys(await vi.importActual('./solution.ts')).join()`],
    ['the stack of an error', `${caught(`code.fail('x')`)}.stack`],
    [
      'the stack in a callback',
      `(() => { let stack; code.fee(1, () => { stack = new Error().stack; }); return stack; })()`,
    ],
    ['a count of runs', `String(globalThis.runs = (globalThis.runs ?? 0) + 1)`],
    [
      'the clock and chance',
      `[Date.now(), performance.now(), Math.random(), crypto.randomUUID()].join()`,
    ],
    ['paths', `JSON.stringify(import.meta)`],
  ])('by %s', async (_, clue) => {
    const withClue = (check) => ({
      bundle: twins,
      code: `${HEAD}test('t', async () => { const clue = ${clue}; ${check} });`,
    });
    const seen = await grader.grade(withClue('console.log(JSON.stringify(clue));'));
    const onRight = seen.tests[0].ownTests[0].output;
    expect(onRight).not.toMatch(/total \+|reason/);
    const verdict = await grader.grade(withClue(`expect(clue).toBe(${onRight});`));
    expect(statuses(verdict)).toBe('passed,failed');
  });

  test('nor by using much of the time limit as they load', async () => {
    const verdict = await grade(
      `let n = 0; for (let i = 0; i < 1.5e8; i++) n ^= i * i; test('t', () => {});`,
      { scope: 'visible' },
    );
    expect(statuses(verdict)).toBe('passed,failed,failed,not-run');
  });
});

test('tests that pass on the right code only by luck catch nothing', async () => {
  // Only the collection of garbage could make a real run so unsteady, so this worker is scripted.
  let runs = 0;
  const worker = {
    async run({ suites: [{ path: file }] }, _source, watcher) {
      const events = [
        { type: 'step', step: { kind: 'load', file }, atCpuMs: 0 },
        { type: 'listed', tests: [{ name: 'lucky', skipped: false, line: 1 }] },
        { type: 'step', step: { kind: 'test', file, name: 'lucky' }, atCpuMs: 0 },
        { type: 'tested', result: { status: runs++ === 0 ? 'passed' : 'failed' } },
        { type: 'done', atCpuMs: 0 },
      ];
      for (const event of events) watcher.onEvent(event);
      return 'done';
    },
  };
  const findings = await runOnBugs({ worker: () => worker }, { bundle, answer: {}, scope: 'all' });
  expect([findings.status, statuses(findings)]).toEqual([
    'failed',
    'failed,not-run,not-run,not-run',
  ]);
});

test('the editor and the checker know Vitest and the signatures, and none of the source', async () => {
  const { files } = await editorTypes(bundle);
  expect(files['file:///exercises/fee/solution.d.ts']).toContain(
    'deliveryFee(total: number): number',
  );
  expect(JSON.stringify(files)).not.toContain('>= 50');
  expect(await grader.typecheck(bundle, `${MODEL}deliveryFee('1');`)).toMatchObject([
    { path: 'reference.test.ts', line: MODEL.split('\n').length },
  ]);
});

describe('check', () => {
  const codes = (problems) => problems.map(({ code, file, line }) => `${code} ${file}:${line}`);

  test('the template is sound, and the mutants that it offers make sound bugs', async () => {
    const report = await checkExercise(grader, bundle, { mutate: true });
    expect(report).toMatchObject({
      errors: [],
      warnings: [],
      grid: [
        { file: 'reference.test.ts' },
        { file: 'starter.ts', tests: ['passed', 'failed', 'failed', 'failed'] },
      ],
      mutation: { survivors: [] },
    });
    const { offers, caught } = report.mutation;
    // One of the mutants is the bug `threshold-excluded`.
    expect(offers).toHaveLength(caught - 1);
    const more = build(Object.fromEntries(offers.map(({ file, source }) => [file, source])));
    const { reference } = await grader.outline(more);
    expect([reference.status, reference.tests.length]).toEqual(['passed', 4 + offers.length]);
  });

  test('strict applies to the learner’s tests, so a bug may have a type error', async () => {
    const strict = build({
      'exercise.yaml': `${TEMPLATE['exercise.yaml']}typecheck: strict\n`,
      'mistakes/never-free.ts': `${TEMPLATE['mistakes/never-free.ts']}const one: string = 1;`,
    });

    expect(await checkExercise(grader, strict)).toMatchObject({ errors: [], warnings: [] });
  });

  test.each([
    ['mistake-passes mistakes/same.ts:1', { 'mistakes/same.ts': TEMPLATE['solution.ts'] }],
    ['solution-fails reference.test.ts:5', { 'reference.test.ts': MODEL.replace('[5, 5]', '[]') }],
    ['starter-passes starter.ts:1', { 'starter.ts': MODEL }],
    ['cannot-run mistakes/x.ts:2', { 'mistakes/x.ts': '\nlet = ;' }],
    [
      'cannot-run reference.test.ts:1',
      { 'reference.test.ts': `import './helper.ts'; ${MODEL}`, 'helper.ts': 'export {};' },
    ],
    [
      'no-bugs exercise.yaml:1',
      Object.fromEntries(
        Object.keys(TEMPLATE)
          .filter((path) => path.startsWith('mistakes/'))
          .map((path) => [path, '']),
      ),
    ],
  ])('%s', async (error, changes) => {
    expect(codes((await checkExercise(grader, build(changes))).errors)).toEqual([error]);
  });

  test.each([
    ['missing-file', { 'reference.test.ts': '' }],
    ['missing-file', { 'solution.ts': '' }],
    [
      'not-for-write-tests',
      { 'exercise.yaml': `${TEMPLATE['exercise.yaml']}files: { editable: [a.ts] }` },
    ],
  ])('%s stops it from loading', (code, changes) => {
    expect(() => build(changes)).toThrow(
      expect.objectContaining({ problems: [expect.objectContaining({ code })] }),
    );
  });
});
