import { expect, test } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { executeTool } from './solution.ts';

type Pair = { a: number; b: number };
const pair = { type: 'object', properties: { a: { type: 'number' }, b: { type: 'number' } } };

const add = defineTool('add', 'Adds a and b.', pair, ({ a, b }: Pair) => a + b);
const multiply = defineTool('multiply', 'Multiplies a by b.', pair, ({ a, b }: Pair) => a * b);
const subtract = defineTool('subtract', 'Subtracts b from a.', pair, ({ a, b }: Pair) => a - b);

test('runs a known tool and returns its result', async () => {
  const outcome = await executeTool({ tool: 'add', arguments: { a: 2, b: 3 } }, [add]);

  expect(outcome).toEqual({ result: 5 });
});

test('reports an unknown tool', async () => {
  const outcome = await executeTool({ tool: 'search', arguments: {} }, [add]);

  expect(outcome).toEqual({ error: 'Unknown tool: search' });
});

test('reports the message of a tool that throws', async () => {
  const divide = defineTool('divide', 'Divides a by b.', pair, () => {
    throw new Error('Cannot divide by zero');
  });

  const outcome = await executeTool({ tool: 'divide', arguments: { a: 1, b: 0 } }, [divide]);

  expect(outcome).toEqual({ error: 'Cannot divide by zero' });
});

test('picks the right tool among several', async () => {
  const tools = [add, multiply, subtract];

  const outcome = await executeTool({ tool: 'multiply', arguments: { a: 6, b: 7 } }, tools);

  expect(outcome).toEqual({ result: 42 });
});

test('reports the message of an async tool that rejects', async () => {
  const getRate = defineTool('get_rate', 'Gives the exchange rate.', {}, async () => {
    throw new Error('Service unavailable');
  });

  const outcome = await executeTool({ tool: 'get_rate', arguments: {} }, [getRate]);

  expect(outcome).toEqual({ error: 'Service unavailable' });
});
