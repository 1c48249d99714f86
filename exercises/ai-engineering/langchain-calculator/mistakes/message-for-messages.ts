import { createAgent, type ReactAgent, tool } from 'langchain';
import { z } from 'zod';

const schema = z.object({ a: z.number(), b: z.number() });
const binary = (name: string, fn: (a: number, b: number) => number) =>
  tool(({ a, b }) => fn(a, b), { name, description: name, schema });
const fail = (what: string): never => {
  throw new Error(`Cannot ${what}`);
};
const tools = [
  binary('add', (a, b) => a + b),
  binary('subtract', (a, b) => a - b),
  binary('multiply', (a, b) => a * b),
  binary('divide', (a, b) => (b ? a / b : fail('divide by zero'))),
  tool(({ x }) => (x < 0 ? fail('take the square root of a negative number') : Math.sqrt(x)), {
    name: 'square_root',
    description: 'root',
    schema: z.object({ x: z.number() }),
  }),
];

export const createCalculator = (model: never) => createAgent({ model, tools });

export async function ask(agent: ReactAgent, content: string) {
  const input = { message: [{ role: 'user', content }] };
  return (await agent.invoke(input as never, { recursionLimit: 15 })).messages.at(-1)?.text;
}
