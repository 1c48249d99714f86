import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { createAgent, type ReactAgent, tool } from 'langchain';
import { z } from 'zod';

const pair = z.object({ a: z.number(), b: z.number() });

const tools = [
  tool(({ a, b }) => a + b, { name: 'add', description: 'Adds a and b.', schema: pair }),
  tool(({ a, b }) => a - b, { name: 'subtract', description: 'Subtracts b from a.', schema: pair }),
  tool(({ a, b }) => a * b, { name: 'multiply', description: 'Multiplies a by b.', schema: pair }),
  tool(divide, { name: 'divide', description: 'Divides a by b.', schema: pair }),
  tool(squareRoot, {
    name: 'square_root',
    description: 'Gives the square root of x.',
    schema: z.object({ x: z.number() }),
  }),
];

export function createCalculator(model: BaseChatModel): ReactAgent {
  return createAgent({ model, tools });
}

export async function ask(agent: ReactAgent, question: string): Promise<string> {
  const { messages } = await agent.invoke(
    { messages: [{ role: 'user', content: question }] },
    { recursionLimit: 15 },
  );
  return messages.at(-1)!.text;
}

function divide({ a, b }: { a: number; b: number }): number {
  if (b === 0) throw new Error('Cannot divide by zero');
  return a / b;
}

function squareRoot({ x }: { x: number }): number {
  if (x < 0) throw new Error('Cannot take the square root of a negative number');
  return Math.sqrt(x);
}
