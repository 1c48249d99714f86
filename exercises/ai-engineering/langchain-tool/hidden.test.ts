import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { expect, test } from 'vitest';
import { createOrderSearch, type Order } from './solution.ts';

const orders = Array.from({ length: 30 }, (_, index): Order => ({
  id: `n${30 - index}`,
  customer_id: index < 3 ? 'other' : 'k7',
  status: index % 2 ? 'shipped' : 'open',
}));
const run = (args: object) => createOrderSearch(orders).invoke(args);
const find = async (args: object) => JSON.parse(await run({ customer_id: 'k7', ...args }));

test('describes each of its three parameters to the model', () => {
  const { parameters } = convertToOpenAITool(createOrderSearch([])).function;
  const description = expect.stringMatching(/\S/);

  expect((parameters as { properties: object }).properties).toEqual({
    customer_id: expect.objectContaining({ description }),
    status: expect.objectContaining({ description }),
    limit: expect.objectContaining({ description }),
  });
});

test('applies the default limit when none is given', async () => {
  expect(await find({})).toEqual(orders.slice(3, 8));
});

test('filters by status before it applies the limit', async () => {
  expect(await find({ status: 'open', limit: 2 })).toEqual([orders[4], orders[6]]);
  expect(await find({ status: 'shipped', limit: 2 })).toEqual([orders[3], orders[5]]);
});

test('accepts both ends of the range of limits', async () => {
  expect(await find({ limit: 1 })).toEqual([orders[3]]);
  expect(await find({ limit: 20 })).toEqual(orders.slice(3, 23));
});

test('refuses in its schema a bad limit or a bad customer id', async () => {
  const limits = [0, 21, 2.5, '3'].map((limit) => ({ customer_id: 'k7', limit }));

  for (const args of [...limits, {}, { customer_id: 7 }]) {
    await expect(run(args)).rejects.toThrow('did not match expected schema');
  }
});

test('returns an empty list as text when nothing matches', async () => {
  expect(await run({ customer_id: 'k' })).toBe('[]');
});
