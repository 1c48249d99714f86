import { defineTool } from '../define-a-tool/solution.ts';

type Args = { a: number; b: number; x: number };
const n = { type: 'number' };
const pair = { type: 'object', properties: { a: n, b: n }, required: ['a', 'b'] };
const single = { type: 'object', properties: { x: n }, required: ['x'] };

export const tools = [
  defineTool('add', 'Adds.', pair, ({ a, b }: Args) => a + b),
  defineTool('subtract', 'Subtracts.', pair, ({ a, b }: Args) => a - b),
  defineTool('multiply', 'Multiplies.', pair, ({ a, b }: Args) => a * b),
  defineTool('divide', 'Divides.', pair, ({ a, b }: Args) => a / b),
  defineTool('square_root', 'Root.', single, ({ x }: Args) => Math.sqrt(x)),
];
