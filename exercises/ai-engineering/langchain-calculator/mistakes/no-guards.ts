import { createAgent, type ReactAgent, tool } from 'langchain';
import { z } from 'zod';

const schema = z.object({ a: z.number(), b: z.number() });
const binary = (name: string, fn: (a: number, b: number) => number) =>
  tool(({ a, b }) => fn(a, b), { name, description: name, schema });
const tools = [
  binary('add', (a, b) => a + b),
  binary('subtract', (a, b) => a - b),
  binary('multiply', (a, b) => a * b),
  binary('divide', (a, b) => a / b),
  tool(({ x }) => Math.sqrt(x), {
    name: 'square_root',
    description: 'root',
    schema: z.object({ x: z.number() }),
  }),
];

export const createCalculator = (model: never) => createAgent({ model, tools });

export async function ask(agent: ReactAgent, content: string) {
  const input = { messages: [{ role: 'user', content }] };
  return (await agent.invoke(input, { recursionLimit: 15 })).messages.at(-1)?.text;
}
