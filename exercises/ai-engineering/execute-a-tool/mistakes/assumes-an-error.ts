import type { Tool } from '../define-a-tool/solution.ts';

export async function executeTool(
  call: { tool: string; arguments: Record<string, unknown> },
  tools: Tool[],
) {
  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) return { error: `Unknown tool: ${call.tool}` };
  try {
    return { result: await tool.fn(call.arguments) };
  } catch (thrown) {
    return { error: (thrown as Error).message };
  }
}
