import { MemorySaver } from '@langchain/langgraph';
import { createAgent, type ReactAgent } from 'langchain';

const thread = (id: string) => ({ configurable: { thread_id: 'chat' } });

export const createChat = (model: never, tools: never[]) =>
  createAgent({ model, tools, checkpointer: new MemorySaver() });

export const send = async (agent: ReactAgent, id: string, content: string) =>
  (await agent.invoke({ messages: [{ role: 'user', content }] }, thread(id))).messages.at(-1)?.text;

export const history = async (agent: ReactAgent, id: string) =>
  (await agent.graph.getState(thread(id))).values.messages ?? [];
