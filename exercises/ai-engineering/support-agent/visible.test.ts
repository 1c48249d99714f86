import { callTool, expectCalls, faults, scriptedModel } from 'toolsmith-platform/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { World } from './world.ts';

const QUESTION = 'Customer c-1 was charged twice.';
const customer = { customerId: 'c-1' };
const charge = { transactionId: 't-2', cents: 1900 };

afterEach(() => void vi.useRealTimers());

test('looks up, refunds and answers', async () => {
  const world = new World();
  const model = scriptedModel([
    callTool('find_customer', customer),
    callTool('search_transactions', customer),
    callTool('refund', charge),
    'Refunded.',
  ]);

  expect(await world.run(model, QUESTION)).toBe('Refunded.');
  expectCalls(model, [
    { name: 'find_customer', result: '{"result":{"id":"c-1","plan":"yearly"}}' },
    { name: 'search_transactions', result: expect.stringContaining('t-2') },
    { name: 'refund', result: '{"result":"refund-1"}' },
  ]);
  expect(world.approvals).toEqual([{ tool: 'refund', arguments: charge }]);
  expect(world.refunds).toEqual([charge]);
});

test('opens a ticket when a refund is not approved', async () => {
  const world = new World();
  const ticket = { ...customer, summary: 'Wants t-3 refunded.' };
  const model = scriptedModel([
    callTool('refund', { transactionId: 't-3', cents: 24_000 }),
    callTool('open_ticket', ticket),
    ({ results }) => results.join(' '),
  ]);

  expect(await world.run(model, 'Refund the yearly plan.')).toBe(
    '{"error":"Not approved: refund"} {"result":"ticket-1"}',
  );
  expect(world.refunds).toEqual([]);
  expect(world.tickets).toEqual([ticket]);
});

test('refunds once through an approval, a restart and a 429', async () => {
  vi.useFakeTimers();
  const world = new World();
  const model = scriptedModel([callTool('refund', charge), faults.rateLimit(2), 'Refunded.']);

  expect(await world.run(model, QUESTION, { diesAfter: (event) => event === 'refund' })).toBe(
    'died',
  );
  const [answer] = await Promise.all([world.run(model, QUESTION), vi.runAllTimersAsync()]);

  expect(answer).toBe('Refunded.');
  expectCalls(model, [{ name: 'refund', result: '{"result":"refund-1"}' }]);
  expect(world.refunds).toEqual([charge]);
});
