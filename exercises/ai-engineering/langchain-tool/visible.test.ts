import { callTool, expectCalls, followPlan, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { askShop, orders, search } from './shop.ts';
import { createOrderSearch } from './solution.ts';

test('returns the orders of one customer as JSON text', async () => {
  const text = await createOrderSearch(orders).invoke({ customer_id: 'c1' });

  expect(text).toBeTypeOf('string');
  expect(JSON.parse(text)).toEqual([orders[0], orders[2]]);
});

test('is chosen by a model that reads its description', async () => {
  const model = scriptedModel(followPlan(search({ customer_id: 'c1', status: 'open' })));

  await askShop(model, 'Which orders of c1 are open?');

  expectCalls(model, [{ name: 'search_orders', result: expect.stringContaining('o3') }]);
});

test('refuses a status that does not exist, and the model is told', async () => {
  const model = scriptedModel([
    callTool('search_orders', { customer_id: 'c1', status: 'lost' }),
    'An order is either open or shipped.',
  ]);

  await askShop(model, 'Which orders of c1 are lost?');

  expectCalls(model, [
    { name: 'search_orders', error: expect.stringContaining('did not match expected schema') },
  ]);
});
