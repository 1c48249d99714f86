import { defineTool } from '../define-a-tool/solution.ts';

type Args = { a: number; b: number; x: number };
const n = { type: 'number' };
const pair = { type: 'object', properties: { a: n, b: n }, required: ['a', 'b'] };
const single = { type: 'object', properties: { x: n }, required: ['x'] };

export const tools = [
  defineTool('add', 'Multiplies.', pair, ({ a, b }: Args) => a + b),
  defineTool('subtract', 'Subtracts.', pair, ({ a, b }: Args) => a - b),
  defineTool('multiply', 'Adds.', pair, ({ a, b }: Args) => a * b),
  defineTool('divide', 'Divides.', pair, ({ a, b }: Args) => (b ? a / b : fail('divide by zero'))),
  defineTool('square_root', 'Root.', single, ({ x }: Args) =>
    x < 0 ? fail('take the square root of a negative number') : Math.sqrt(x),
  ),
];

function fail(what: string): never {
  throw new Error(`Cannot ${what}`);
}
