import { expect, test } from 'vitest';
import { adviceOn, matchingMistake } from '../../../grader/check/matching-mistake.ts';
import { loadExercise } from '../../../grader/index.ts';
import { packagePath } from '../../../grader/package-path.ts';
import { sharedGrader } from '../../support/shared-grader.ts';

const grader = sharedGrader();

const bundle = loadExercise(packagePath('exercises', 'ai-engineering', 'execute-a-tool'));
const CHANGES = {
  noAwait: ['await tool.fn', 'tool.fn'],
  assumes: ['thrown instanceof Error ? thrown.message : String(thrown)', 'thrown.message'],
  lookup: [/tools\.find.*/, 'Object.fromEntries(tools.map((t) => [t.name, t]))[call.tool];'],
  falsy: [/return (\{ result: .* \});/, 'const o = $1; return o.result ? o : { error: "None" };'],
  swallows: ['tool.fn(call.arguments)', 'Promise.resolve($&).catch(() => null)'],
  typo: ['Unknown tool', 'Missing tool'],
  noArguments: ['call.arguments', 'call.args'],
  firstTool: [/tools\.find.*/, 'tools[0];'],
};

function grade(changes, scope = 'all') {
  const code = changes.reduce(
    (text, name) => text.replace(...CHANGES[name]),
    bundle.files['solution.ts'],
  );
  return grader.grade({ bundle, code, scope });
}

async function namesFor(verdict) {
  const { exact, partial } = await adviceOn(grader, bundle, verdict);
  return exact?.name ?? partial.map(({ name }) => name);
}

test.for([
  [['noAwait'], 'no-await'],
  [
    ['noAwait', 'lookup'],
    ['no-await', 'object-lookup'],
  ],
  [
    ['assumes', 'falsy', 'lookup'],
    ['assumes-an-error', 'drops-falsy-results', 'object-lookup'],
  ],
  [['typo'], []],
  [['noArguments'], []],
  [['firstTool'], []],
])('the mistakes %j get the advice of %j', async ([changes, names]) => {
  expect(await namesFor(await grade(changes))).toEqual(names);
});

test('a known mistake is found among more failures of unknown cause, by its very value', async () => {
  const verdict = await grade(['noAwait', 'typo', 'noArguments'], 'visible');

  expect(await namesFor(verdict)).toEqual(['no-await']);
});

test('the same tests failed with other values make the advice only a possibility', async () => {
  const verdict = await grade(['swallows'], 'visible');

  expect(await namesFor(verdict)).toEqual(['no-await']);
  expect(await matchingMistake(grader, bundle, verdict)).toMatchObject({ name: 'no-await' });
});

test('how a hidden test failed has no say in the advice', async () => {
  const verdict = await grade(['assumes', 'lookup']);
  const tests = verdict.tests.map((test) =>
    test.hidden ? { ...test, code: 'thrown', testLine: 1, actual: 'other' } : test,
  );

  expect(await namesFor({ ...verdict, tests })).toEqual(['assumes-an-error', 'object-lookup']);
});
