import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';

export interface Step {
  tool: string;
  buildArguments(previous: unknown): Record<string, unknown>;
}

export type PipelineOutcome =
  { result: unknown; results: unknown[] } | { error: string; failedStep: number };

export async function runPipeline(
  steps: Step[],
  tools: Tool[],
  input: unknown,
): Promise<PipelineOutcome> {
  const results: unknown[] = [];
  let result = input;

  for (const [index, step] of steps.entries()) {
    const call = { tool: step.tool, arguments: step.buildArguments(result) };
    const outcome = await executeTool(call, tools);
    // The key tells a failure from a success. The value can't: 0 is a result, and '' an error.
    if ('error' in outcome) return { error: outcome.error, failedStep: index };
    result = outcome.result;
    results.push(result);
  }

  return { result, results };
}
