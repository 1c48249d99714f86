import { callTool, expectCalls, faults } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { run } from './agent.ts';

const search = (query: string) => callTool('search', { query });

test('lets an answer through on the last step', async () => {
  const { end } = await run([search('refund'), search('returns'), 'There is none.'], 3);

  expect(end).toEqual({ answer: 'There is none.' });
});

test('stops when the budget is spent, without running the last calls', async () => {
  const { model, end } = await run(({ results }) => search(`page ${results.length + 1}`), 3);

  expect(end).toEqual({ error: 'No answer within 3 steps' });
  expectCalls(model, [
    { name: 'search', arguments: { query: 'page 1' } },
    { name: 'search', arguments: { query: 'page 2' } },
  ]);
});

test('stops a model that keeps making the same call', async () => {
  const { model, end } = await run([faults.loop(search('refund'))], 10);

  expect(end).toEqual({ error: 'Repeated call: search' });
  expectCalls(model, [{ name: 'search' }, { name: 'search' }]);
});

test('recognises a call whose keys change order', async () => {
  const first = callTool('search', { query: 'refund', page: 1 });
  const reordered = callTool('search', { page: 1, query: 'refund' });

  const { end } = await run([first, reordered, first, 'There is none.'], 10);

  expect(end).toEqual({ error: 'Repeated call: search' });
});
