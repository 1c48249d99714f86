// What the server adds to two kinds of exercise: marks for bugs, and a seed for each learner.
import { expect, test, vi } from 'vitest';
import { exerciseTemplate } from '../../../grader/exercises/template.ts';
import { sampleClass } from '../../support/classes.ts';
import { useServer } from '../../support/server.ts';
import { publish } from '../../support/studio.ts';

const FEE = exerciseTemplate('fee', 'write-tests');
const SPREAD = exerciseTemplate('spread', 'random-data');
// Two learners all but never draw the same from this range.
const WIDE = SPREAD['visible.test.ts'].replace('1000', '1e12');
const inFolder = (slug, files) =>
  Object.entries(files).map(([path, text]) => [`basics/${slug}/${path}`, text]);
const server = useServer(
  Object.fromEntries([
    ...inFolder('fee', {
      ...FEE,
      'exercise.yaml': FEE['exercise.yaml'].replace('hidden: true', 'hidden: true\n    weight: 6'),
    }),
    ...inFolder('spread', { ...SPREAD, 'visible.test.ts': WIDE, 'hidden.test.ts': WIDE }),
  ]),
);
const [fee, spread] = ['fee', 'spread'].map((slug) => ({ course: 'basics', slug }));

test('a bug’s weight counts in the mark, and no page gives away the code or, too early, the model answer', async () => {
  const author = await server.user('admin');
  const { params, assignment, join } = await sampleClass(server, author, {
    exercises: [fee],
    solutionsReleased: true,
    scoring: 'weighted',
  });
  const learner = await join('Sample learner');
  const exercise = await learner.call('getExercise', { params: fee });
  expect(exercise).toMatchObject({
    kind: 'write-tests',
    starter: FEE['starter.ts'],
    hiddenTestCount: 1,
  });
  expect(exercise.testTitles['never-free']).toMatchObject({ en: 'Large orders pay too' });

  const code = FEE['starter.ts'].replace('(10)).toBe(5', '(50)).toBe(0');
  const submission = await learner.call('submitSolution', { params: fee, body: { code } });
  const types = await learner.call('getEditorTypes', { params: fee });
  expect(JSON.stringify([exercise, submission, types])).not.toMatch(/50 \? 0|is free from 50/);
  const { score, points } = await learner.mark();
  expect(score / points).toBe(2 / 8);
  const { failedTests } = await author.call('getInsights', {
    params,
    query: { assignment: assignment.id },
  });
  expect(failedTests).toMatchObject([{ name: 'accepts-negative' }]);

  await learner.call('submitSolution', { params: fee, body: { code: FEE['reference.test.ts'] } });
  const { referenceFiles } = await learner.call('getSolutions', { params: fee });
  expect(referenceFiles).toEqual({ 'reference.test.ts': FEE['reference.test.ts'] });
});

test('a learner’s data is the same in a run, a submission and a regrade, and a friend’s is not', async () => {
  const author = await server.user('admin');
  const { params, join } = await sampleClass(server, author, { exercises: [spread] });
  const [learner, friend] = [await join('Sample learner'), await join('Sample friend')];
  const run = await learner.call('runSolution', {
    params: spread,
    body: { code: SPREAD['starter.ts'].replace(/throw.*/, 'return 0;') },
  });
  const code = `export const spread = () => ${run.verdict.tests[0].expected};`;
  const [own, copied] = [await learner.submit(code), await friend.submit(code)];
  expect([own, copied].map(({ verdict }) => verdict.tests[0].status)).toEqual(['passed', 'failed']);

  const stored = await server.db
    .selectFrom('submissions')
    .select('seed')
    .where('id', '=', own.id)
    .executeTakeFirst();
  const revealed = await author.call('getClassSubmission', {
    params: { ...params, submission: own.id },
  });
  expect(revealed.seed).toBe(stored.seed);

  // The stored seed counts, whatever this learner would be given today.
  await server.db.updateTable('submissions').set(stored).where('id', '=', copied.id).execute();
  await publish(author, spread, { 'statement.md': 'Write `spread`.' });
  await author.call('startRegrade', { params: spread });
  await vi.waitFor(async () => {
    const items = await server.db
      .selectFrom('regradeItems')
      .select(['submissionId', 'effect'])
      .execute();
    const effects = Object.fromEntries(
      items.map(({ submissionId, effect }) => [submissionId, effect]),
    );
    expect(effects).toEqual({ [own.id]: 'same', [copied.id]: 'gain' });
  }, 20_000);
});
