import type { Tool } from '../define-a-tool/solution.ts';

export async function executeTool(
  call: { tool: string; arguments: Record<string, unknown> },
  tools: Tool[],
) {
  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) return { error: `Unknown tool: ${call.tool}` };
  try {
    const result = await tool.fn(call.arguments);
    return result ? { result } : { error: 'No result' };
  } catch (thrown) {
    return { error: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}
