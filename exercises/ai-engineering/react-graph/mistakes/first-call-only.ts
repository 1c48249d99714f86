import { type Tool, toSpec } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';

type Call = { id: string; function: { name: string; arguments: string } };
type State = { messages: { tool_calls?: Call[] }[] };

export function buildGraph(
  model: (request: object) => Promise<{ message: object }>,
  tools: Tool[],
) {
  const calls = ({ messages }: State) => messages.at(-1)!.tool_calls!;
  const answer = async ({ id, function: { name, arguments: args } }: Call) => {
    const done = await executeTool({ tool: name, arguments: JSON.parse(args) }, tools);
    const content = 'error' in done ? `Error: ${done.error}` : String(done.result);
    return { role: 'tool', tool_call_id: id, content };
  };
  const route = (state: State) => (calls(state)?.length ? 'tools' : '__end__');
  return {
    nodes: {
      agent: async ({ messages }: State) => ({
        messages: [(await model({ messages, tools: tools.map(toSpec) })).message],
      }),
      tools: async (state: State) => ({ messages: [await answer(calls(state)[0]!)] }),
    },
    edges: [
      { from: '__start__', to: 'agent' },
      { from: 'agent', targets: ['tools', '__end__'], route },
      { from: 'tools', to: 'agent' },
    ],
  };
}
