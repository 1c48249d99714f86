import { expect, test } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { handleMessage } from './solution.ts';
import {
  call,
  called,
  failure,
  initialize,
  initialized,
  list,
  listed,
  request,
  success,
} from './wire.ts';

const pair = { type: 'object' as const, required: ['a', 'b'] };
const divide = defineTool('divide', 'Divides a by b.', pair, ({ a, b }) => {
  if (b === 0) throw new Error('Cannot divide by zero');
  return Number(a) / Number(b);
});
const server = { name: 'calculator', version: '1.0.0', tools: [divide] };

test('introduces itself', async () => {
  const reply = await handleMessage(request(1, initialize('2025-11-25')), server);

  expect(reply).toEqual(success(1, initialized('calculator', '1.0.0')));
});

test('lists its tools', async () => {
  expect(await handleMessage(request(2, list), server)).toEqual(
    success(2, listed({ name: 'divide', description: 'Divides a by b.', inputSchema: pair })),
  );
});

test('runs a tool', async () => {
  const reply = await handleMessage(request(3, call('divide', { a: 12, b: 4 })), server);

  expect(reply).toEqual(success(3, called('3', false)));
});

test('reports a failed tool as a result', async () => {
  const reply = await handleMessage(request(4, call('divide', { a: 1, b: 0 })), server);

  expect(reply).toEqual(success(4, called('Cannot divide by zero', true)));
});

test('reports an unknown tool as a protocol error', async () => {
  const reply = await handleMessage(request(5, call('search')), server);

  expect(reply).toEqual(failure(5, -32602, 'Unknown tool: search'));
});
