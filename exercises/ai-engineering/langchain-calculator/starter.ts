import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { createAgent, type ReactAgent, tool } from 'langchain';
import { z } from 'zod';

const pair = z.object({ a: z.number(), b: z.number() });

const add = tool(({ a, b }) => a + b, { name: 'add', description: 'Adds a and b.', schema: pair });

// Write the other four: subtract, multiply, divide and square_root.

export function createCalculator(model: BaseChatModel): ReactAgent {
  throw new Error('Write createCalculator: give the model and the five tools to createAgent');
}

export async function ask(agent: ReactAgent, question: string): Promise<string> {
  throw new Error('Write ask: invoke the agent, and return the text of its last message');
}
