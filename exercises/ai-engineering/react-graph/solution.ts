import { type Tool, type ToolSpec, toSpec } from '../define-a-tool/solution.ts';
import { executeTool } from '../execute-a-tool/solution.ts';

const START = '__start__';
const END = '__end__';

interface Call {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: Call[];
  tool_call_id?: string;
}

export type Model = (request: {
  messages: Message[];
  tools: ToolSpec[];
}) => Promise<{ message: Message }>;

export interface State {
  messages: Message[];
}

export interface Graph {
  nodes: Record<string, (state: State) => Promise<State>>;
  edges: (
    { from: string; to: string } | { from: string; targets: string[]; route(state: State): string }
  )[];
}

export function buildGraph(model: Model, tools: Tool[]): Graph {
  return {
    nodes: {
      async agent({ messages }) {
        const { message } = await model({ messages, tools: tools.map(toSpec) });
        return { messages: [message] };
      },
      async tools(state) {
        return { messages: await Promise.all(lastCalls(state).map((call) => answer(call, tools))) };
      },
    },
    edges: [
      { from: START, to: 'agent' },
      {
        from: 'agent',
        targets: ['tools', END],
        // An empty array is truthy, so count the calls.
        route: (state) => (lastCalls(state).length > 0 ? 'tools' : END),
      },
      { from: 'tools', to: 'agent' },
    ],
  };
}

function lastCalls({ messages }: State): Call[] {
  return messages.at(-1)?.tool_calls ?? [];
}

async function answer({ id, function: call }: Call, tools: Tool[]): Promise<Message> {
  const outcome = await executeTool(
    { tool: call.name, arguments: JSON.parse(call.arguments) },
    tools,
  );
  const content = 'error' in outcome ? `Error: ${outcome.error}` : String(outcome.result);
  return { role: 'tool', tool_call_id: id, content };
}
