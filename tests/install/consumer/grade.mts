import { createGrader, loadExercise, redactVerdict, type Verdict } from 'toolsmith-platform';

const folder = 'node_modules/toolsmith-platform/exercises/ai-engineering/execute-a-tool';
const bundle = loadExercise(folder);
const grader = createGrader({ workers: 1 });
const statuses: Verdict['status'][] = [];
for (const file of ['solution.ts', 'starter.ts']) {
  statuses.push(redactVerdict(await grader.grade({ bundle, code: bundle.files[file]! })).status);
}
await grader.close();
console.log(statuses.join(' '));

// @ts-expect-error A status is one of a few words, which it would not be if the types were lost.
statuses.push('great');
