import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildExercise } from '../../grader/exercises/exercise.ts';
import { packagePath } from '../../grader/package-path.ts';
import { filesIn, readPage } from '../docs/pages.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { sharedGrader } from '../support/shared-grader.ts';

const grader = sharedGrader();
const guide = readFileSync(packagePath('docs/author/exercise-kinds.md'), 'utf8');

test.each([
  ['Code that talks to the web', 'typecheck: strict', ['=== 404', '=== 400']],
  ['A graph that waits for a person', 'libraries: [langchain]', ['<= 100', '<= 1000']],
] as const)('the recipe “%s” tells right from wrong', async (title, yaml, [right, wrong]) => {
  const section = guide.split('\n## ').find((each) => each.startsWith(title))!;
  const blocks = [...section.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)];
  const bundle = buildExercise(
    'recipe',
    exerciseFiles({
      'exercise.yaml': `title: Recipe\nxp: 1\n${yaml}`,
      'hidden.test.ts': undefined,
      ...Object.fromEntries(blocks.map(([, path, text]) => [path, text])),
    }),
  );
  const code = bundle.files['solution.ts']!;

  expect(await grader.grade({ bundle, code })).toMatchObject({ status: 'passed', diagnostics: [] });
  expect((await grader.grade({ bundle, code: code.replace(right, wrong) })).status).toBe('failed');
});

test('the types that the agent kit’s page gives learners fit the scripted model', async () => {
  const bundle = buildExercise(
    'recipe',
    exerciseFiles({
      'solution.ts': filesIn(readPage('docs/author/agent-kit.md'))['model.ts'],
      'visible.test.ts': `import { scriptedModel } from 'toolsmith-platform/testing';
        import type { Model } from './solution.ts';
        export const model: Model = scriptedModel([]);`,
      'hidden.test.ts': undefined,
    }),
  );
  const code = bundle.files['solution.ts']!;

  expect(await grader.typecheck(bundle, code, { withTests: true })).toEqual([]);
});
