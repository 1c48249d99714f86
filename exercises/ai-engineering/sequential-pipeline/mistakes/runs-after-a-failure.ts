import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';

type Step = { tool: string; buildArguments(previous: unknown): Record<string, unknown> };

export async function runPipeline(steps: Step[], tools: Tool[], input: unknown) {
  const results: unknown[] = [];
  let result = input;
  let failure;
  for (const [index, step] of steps.entries()) {
    const call = { tool: step.tool, arguments: step.buildArguments(result) };
    const outcome = await executeTool(call, tools);
    if ('error' in outcome) failure ??= { error: outcome.error, failedStep: index };
    else results.push((result = outcome.result));
  }
  return failure ?? { result, results };
}
