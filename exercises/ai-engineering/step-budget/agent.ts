import { requestsTo, type Script, scriptedModel, watchTools } from 'toolsmith-platform/testing';
import { runAgent } from '../agent-loop/solution.ts';
import { defineTool } from '../define-a-tool/solution.ts';
import { withBudget } from './solution.ts';

const tools = ['search', 'open'].map((name) =>
  defineTool(name, 'A sample tool.', {}, () => 'Nothing found'),
);

/** Runs the agent loop under the learner's budget. `end` is `{ answer }` or `{ error }`. */
export async function run(script: Script, maxSteps: number) {
  const model = scriptedModel(script);
  const end = await runAgent(
    withBudget(model, maxSteps),
    watchTools(model, tools),
    'Find the refund policy.',
  ).then(
    (answer) => ({ answer }),
    (thrown: Error) => ({ error: thrown.message }),
  );
  return { model, end, steps: requestsTo(model).length };
}
