import {
  callTool,
  expectCalls,
  faults,
  requestsTo,
  scriptedModel,
  type Seen,
} from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { defineTool, toSpec } from '../define-a-tool/solution.ts';
import { ask, tools } from './shop.ts';
import { type Model, runAgent } from './solution.ts';

const desks = callTool('get_stock', { sku: 'DESK-2' });
const echo = ({ results }: Seen) => results.join(' | ');

test('sends the whole history and every tool with each request', async () => {
  const model = scriptedModel([{ text: 'One moment.', ...desks }, desks, 'Three.']);
  const turn = (id: string, content: string | null) => [
    {
      role: 'assistant',
      content,
      tool_calls: [
        { id, type: 'function', function: { name: 'get_stock', arguments: '{"sku":"DESK-2"}' } },
      ],
    },
    { role: 'tool', tool_call_id: id, content: '3' },
  ];
  const history = [
    { role: 'user', content: 'Desks?' },
    ...turn('call_1', 'One moment.'),
    ...turn('call_2', null),
  ];

  await ask(model, 'Desks?');

  expect(requestsTo(model)).toEqual(
    [1, 3, 5].map((count) => ({ messages: history.slice(0, count), tools: tools.map(toSpec) })),
  );
});

test('runs the calls of one turn one after another', async () => {
  let count = 0;
  const increment = defineTool('increment', 'Adds one.', {}, async () => {
    const next = count + 1;
    await Promise.resolve();
    count = next;
    return { count };
  });
  const model = scriptedModel([
    { calls: Array(3).fill({ name: 'increment', arguments: '' }) },
    echo,
  ]);

  expect(await runAgent(model, [increment], 'Count.')).toBe(
    '{"count":1} | {"count":2} | {"count":3}',
  );
});

test('answers unreadable and unknown calls, and goes on', async () => {
  const model = scriptedModel([
    faults.malformedArguments('get_stock'),
    faults.unknownTool('order'),
    desks,
    echo,
  ]);

  const answer = await ask(model, 'Desks?');

  expectCalls(model, [{ name: 'get_stock', result: '3' }]);
  expect(answer).toBe(
    'Error: The arguments of get_stock are not valid JSON | Error: Unknown tool: order | 3',
  );
});

test('goes by the calls rather than by the finish reason', async () => {
  const model = scriptedModel([
    { ...desks, finishReason: 'stop' },
    (seen) => ({ text: echo(seen), finishReason: 'tool_calls' }),
  ]);

  expect(await ask(model, 'Desks?')).toBe('3');
});

test('takes an empty list of calls for an answer', async () => {
  expect(await ask(scriptedModel([{ text: 'Nothing to do.', calls: [] }]), 'Hi')).toBe(
    'Nothing to do.',
  );
});

test('returns empty text for an answer with no content', async () => {
  const scripted = scriptedModel(['']);
  const silent: Model = async (request) => ({
    ...(await scripted(request)),
    message: { role: 'assistant', content: null },
  });

  expect(await runAgent(silent, tools, 'Hi')).toBe('');
});

test('lets an error of the model through', async () => {
  const model = scriptedModel([faults.rateLimit(), 'Too late.']);

  await expect(ask(model, 'Desks?')).rejects.toMatchObject({ status: 429 });
});

test('starts each run afresh', async () => {
  const model = scriptedModel(['One.', 'Two.']);

  await ask(model, 'First?');
  await ask(model, 'Second?');

  expect(requestsTo(model)[1]?.messages).toEqual([{ role: 'user', content: 'Second?' }]);
});

test('sets no limit on turns', async () => {
  const model = scriptedModel([
    ...Array(30).fill(desks),
    ({ results }) => `${results.length} checks`,
  ]);

  expect(await ask(model, 'Keep checking.')).toBe('30 checks');
});
