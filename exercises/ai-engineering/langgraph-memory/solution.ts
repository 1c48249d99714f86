import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { MemorySaver } from '@langchain/langgraph';
import { type BaseMessage, createAgent, type ReactAgent, type StructuredTool } from 'langchain';

export function createChat(model: BaseChatModel, tools: StructuredTool[]): ReactAgent {
  return createAgent({ model, tools, checkpointer: new MemorySaver() });
}

export async function send(agent: ReactAgent, threadId: string, text: string): Promise<string> {
  const { messages } = await agent.invoke(
    { messages: [{ role: 'user', content: text }] },
    onThread(threadId),
  );
  return messages.at(-1)!.text;
}

export async function history(agent: ReactAgent, threadId: string): Promise<BaseMessage[]> {
  const { values } = await agent.graph.getState(onThread(threadId));
  return values.messages ?? [];
}

function onThread(threadId: string): { configurable: { thread_id: string } } {
  return { configurable: { thread_id: threadId } };
}
