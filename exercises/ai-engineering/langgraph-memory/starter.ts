import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { MemorySaver } from '@langchain/langgraph';
import { type BaseMessage, createAgent, type ReactAgent, type StructuredTool } from 'langchain';

export function createChat(model: BaseChatModel, tools: StructuredTool[]): ReactAgent {
  // This agent forgets everything.
  return createAgent({ model, tools });
}

export async function send(agent: ReactAgent, threadId: string, text: string): Promise<string> {
  throw new Error('Write send: invoke the agent on the thread, with the new message only');
}

export async function history(agent: ReactAgent, threadId: string): Promise<BaseMessage[]> {
  throw new Error('Write history: read the messages from the latest state of the thread');
}
