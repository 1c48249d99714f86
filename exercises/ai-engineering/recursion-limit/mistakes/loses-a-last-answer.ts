import { GraphRecursionError } from '@langchain/langgraph';
import type { AIMessage, BaseMessage, ReactAgent } from 'langchain';

export async function askWithin(agent: ReactAgent, content: string, recursionLimit: number) {
  let messages: BaseMessage[] = [];
  try {
    const input = { messages: [{ role: 'user', content }] };
    for await ({ messages } of await agent.stream(input, { recursionLimit, streamMode: 'values' }));
  } catch (thrown) {
    if (!(thrown instanceof GraphRecursionError)) throw thrown;
    const last = messages.at(-1) as AIMessage;
    if (last.tool_calls?.length) return { status: 'stopped', messages: messages.slice(0, -1) };
    return { status: 'stopped', messages };
  }
  return { status: 'answered', messages };
}
