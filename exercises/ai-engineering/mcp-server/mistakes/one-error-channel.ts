import type { Tool } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';
import type { Answer, Incoming, Reply, Server } from '../solution.ts';

export async function handleMessage(message: Incoming, server: Server): Promise<Reply | undefined> {
  if (message.id === undefined) return;
  return { jsonrpc: '2.0', id: message.id, ...(await answer(message, server)) };
}

async function answer(
  { method, params }: Incoming,
  { name, version, tools }: Server,
): Promise<Answer> {
  switch (method) {
    case 'initialize':
      return {
        result: {
          protocolVersion: '2025-11-25',
          capabilities: { tools: {} },
          serverInfo: { name, version },
        },
      };
    case 'ping':
      return { result: {} };
    case 'tools/list':
      return {
        result: {
          tools: tools.map(({ name, description, parameters }) => ({
            name,
            description,
            inputSchema: parameters,
          })),
        },
      };
    case 'tools/call': {
      const tool = tools.find((each) => each.name === params?.name);
      if (!tool) return { error: { code: -32602, message: `Unknown tool: ${params?.name}` } };
      return callTool(tool, params?.arguments ?? {});
    }
    default:
      return { error: { code: -32601, message: `Method not found: ${method}` } };
  }
}

async function callTool(tool: Tool, args: Record<string, unknown>): Promise<Answer> {
  const required = tool.parameters.required as string[] | undefined;
  const missing = required?.find((key) => !Object.hasOwn(args, key));
  if (missing) return toolResult(`Missing argument: ${missing}`, true);

  const outcome = await executeTool({ tool: tool.name, arguments: args }, [tool]);
  if ('error' in outcome) return { error: { code: -32603, message: outcome.error } };
  return toolResult(outcome.result, false);
}

function toolResult(value: unknown, isError: boolean): Answer {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return { result: { content: [{ type: 'text', text }], isError } };
}
