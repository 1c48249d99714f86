import type { Tool } from '../define-a-tool/solution.ts';

export async function executeTool(
  call: { tool: string; arguments: Record<string, unknown> },
  tools: Tool[],
) {
  const tool = Object.fromEntries(tools.map((each) => [each.name, each]))[call.tool];
  if (!tool) return { error: `Unknown tool: ${call.tool}` };
  try {
    return { result: await tool.fn(call.arguments) };
  } catch (thrown) {
    return { error: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}
