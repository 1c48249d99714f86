import { defineTool, type Tool } from '../define-a-tool/solution.ts';

type Pair = { a: number; b: number };

const pair = numbers('a', 'b');

export const tools: Tool[] = [
  defineTool('add', 'Adds a and b.', pair, ({ a, b }: Pair) => a + b),
  // Where the order matters, the description is the model's only way to know it.
  defineTool('subtract', 'Subtracts b from a.', pair, ({ a, b }: Pair) => a - b),
  defineTool('multiply', 'Multiplies a by b.', pair, ({ a, b }: Pair) => a * b),
  defineTool('divide', 'Divides a by b.', pair, ({ a, b }: Pair) => {
    if (b === 0) throw new Error('Cannot divide by zero');
    return a / b;
  }),
  defineTool('square_root', 'Gives the square root of x.', numbers('x'), ({ x }: { x: number }) => {
    if (x < 0) throw new Error('Cannot take the square root of a negative number');
    return Math.sqrt(x);
  }),
];

function numbers(...names: string[]): Tool['parameters'] {
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'number' }]));
  return { type: 'object', properties, required: names };
}
