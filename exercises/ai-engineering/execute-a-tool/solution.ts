import type { Tool } from '../define-a-tool/solution.ts';

/** What a model proposes: the name of a tool, and the arguments to call it with. */
export interface ToolCall {
  tool: string;
  arguments: Record<string, unknown>;
}

export type ToolOutcome = { result: unknown } | { error: string };

export async function executeTool(call: ToolCall, tools: Tool[]): Promise<ToolOutcome> {
  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) return { error: `Unknown tool: ${call.tool}` };

  try {
    // Awaited here, so that a rejection lands in the catch below.
    return { result: await tool.fn(call.arguments) };
  } catch (thrown) {
    return { error: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}
