import { defineTool, type JsonSchema, type Tool } from '../define-a-tool/solution.ts';

export interface McpTool {
  name: string;
  description?: string;
  inputSchema: JsonSchema;
}

export interface CallResult {
  content: ({ type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string })[];
  isError?: boolean;
}

export interface Connection {
  name: string;
  listTools(params: { cursor?: string }): Promise<{ tools: McpTool[]; nextCursor?: string }>;
  callTool(params: { name: string; arguments: Record<string, unknown> }): Promise<CallResult>;
}

const MAX_NAME_LENGTH = 64;

export async function loadTools(servers: Connection[]): Promise<Tool[]> {
  const tools: Tool[] = [];
  for (const server of servers) {
    for (const { name, description = '', inputSchema } of await listAll(server)) {
      const alias = freeName(`${server.name}__${name}`, tools);
      const fn: Tool['fn'] = async (args) =>
        readResult(await server.callTool({ name, arguments: args }));
      tools.push(defineTool(alias, description, inputSchema, fn));
    }
  }
  return tools;
}

async function listAll(server: Connection, cursor?: string): Promise<McpTool[]> {
  const { tools, nextCursor } = await server.listTools({ cursor });
  return nextCursor === undefined ? tools : [...tools, ...(await listAll(server, nextCursor))];
}

// Cleaning and cutting can make two names equal, so clashes are looked for afterwards.
function freeName(wanted: string, taken: Tool[]): string {
  const legal = wanted.replace(/[^\w-]/g, '_');
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : `_${count}`;
    const name = legal.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.some((tool) => tool.name === name)) return name;
  }
}

function readResult({ content, isError }: CallResult): string {
  const text = content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
  if (isError) throw new Error(text);
  return text;
}
