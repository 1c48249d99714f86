import type * as Mcp from '@modelcontextprotocol/core';
import { vi } from 'vitest';
import type { input } from 'zod';

type Tool = input<typeof Mcp.ToolSchema>;
type Block = input<typeof Mcp.ContentBlockSchema>;
type ListParams = input<typeof Mcp.ListToolsRequestSchema>['params'];
type CallParams = input<typeof Mcp.CallToolRequestParamsSchema>;

export const tool = (name: string, description?: string) =>
  ({ name, description, inputSchema: { type: 'object', title: name } }) satisfies Tool;

export const page = (tools: Tool[], nextCursor?: string) =>
  ({ tools, nextCursor }) satisfies input<typeof Mcp.ListToolsResultSchema>;

export const text = (text: string) => ({ type: 'text', text }) satisfies Block;

export const image = { type: 'image', data: 'AAAA', mimeType: 'image/png' } satisfies Block;

export const result = (content: (ReturnType<typeof text> | typeof image)[], isError?: boolean) =>
  ({ content, isError }) satisfies input<typeof Mcp.CallToolResultSchema>;

/** A server with these pages of tools. It answers a call with its own name and the tool's. */
export function connect(name: string, ...pages: ReturnType<typeof page>[]) {
  const cursors = [undefined, ...pages.map(({ nextCursor }) => nextCursor)];
  return {
    name,
    async listTools(params: ListParams) {
      const found = pages[cursors.indexOf(params?.cursor)];
      if (!found) throw new Error('Invalid cursor');
      return found;
    },
    callTool: vi.fn(async (params: CallParams) => result([text(`${name} ran ${params.name}`)])),
  };
}
