import type { Tool } from '../define-a-tool/solution.ts';

/** What a model proposes: the name of a tool, and the arguments to call it with. */
export interface ToolCall {
  tool: string;
  arguments: Record<string, unknown>;
}

export type ToolOutcome = { result: unknown } | { error: string };

export async function executeTool(call: ToolCall, tools: Tool[]): Promise<ToolOutcome> {
  throw new Error('Write executeTool: find the tool, call it, and return { result } or { error }');
}
