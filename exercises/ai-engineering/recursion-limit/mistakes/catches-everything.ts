import type { AIMessage, BaseMessage, ReactAgent } from 'langchain';

export async function askWithin(agent: ReactAgent, content: string, recursionLimit: number) {
  let messages: BaseMessage[] = [];
  try {
    const input = { messages: [{ role: 'user', content }] };
    for await ({ messages } of await agent.stream(input, { recursionLimit, streamMode: 'values' }));
  } catch {
    const last = messages.at(-1) as AIMessage;
    if (last.tool_calls?.length) return { status: 'stopped', messages: messages.slice(0, -1) };
    if (last.type === 'tool') return { status: 'stopped', messages };
  }
  return { status: 'answered', messages };
}
