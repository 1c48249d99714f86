import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';

type Step = { tool: string; buildArguments(previous: unknown): Record<string, unknown> };

export async function runPipeline(steps: Step[], tools: Tool[], input: unknown) {
  const results: unknown[] = [];

  for (const [index, step] of steps.entries()) {
    const call = { tool: step.tool, arguments: step.buildArguments(results.at(-1) || input) };
    const outcome = await executeTool(call, tools);
    if ('error' in outcome) return { error: outcome.error, failedStep: index };
    results.push(outcome.result);
  }
  return { result: results.at(-1) || input, results };
}
