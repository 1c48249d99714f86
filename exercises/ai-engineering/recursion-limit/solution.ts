import { GraphRecursionError } from '@langchain/langgraph';
import { AIMessage, type BaseMessage, type ReactAgent } from 'langchain';

export interface Outcome {
  status: 'answered' | 'stopped';
  messages: BaseMessage[];
}

export async function askWithin(
  agent: ReactAgent,
  question: string,
  limit: number,
): Promise<Outcome> {
  let messages: BaseMessage[] = [];
  try {
    const states = await agent.stream(
      { messages: [{ role: 'user', content: question }] },
      { streamMode: 'values', recursionLimit: limit },
    );
    for await (const state of states) messages = state.messages;
    return { status: 'answered', messages };
  } catch (thrown) {
    if (thrown instanceof GraphRecursionError) return atTheLimit(messages);
    throw thrown;
  }
}

function atTheLimit(messages: BaseMessage[]): Outcome {
  const last = messages.at(-1);
  if (!AIMessage.isInstance(last)) return { status: 'stopped', messages };
  if (last.tool_calls?.length) return { status: 'stopped', messages: messages.slice(0, -1) };
  return { status: 'answered', messages };
}
