import { expect, test, vi } from 'vitest';
import { defineTool, type Tool } from '../define-a-tool/solution.ts';
import { handleMessage, type Incoming } from './solution.ts';
import {
  call,
  called,
  failure,
  initialize,
  initialized,
  list,
  listed,
  notification,
  ping,
  request,
  success,
} from './wire.ts';

const inputSchema = { type: 'object' as const };
const other = defineTool('other', 'Another.', inputSchema, () => 'wrong tool');

function send(message: Incoming, fn: Tool['fn'] = () => 'ok', required?: string[]) {
  const tools = [other, defineTool('probe', 'A probe.', { ...inputSchema, required }, fn)];
  return handleMessage(message, { name: 'lab', version: '0.3.1', tools });
}

test('echoes any id, even a falsy one', async () => {
  for (const id of [0, '', '7']) expect(await send(request(id, ping))).toEqual(success(id, {}));
});

test('neither answers nor runs a notification', async () => {
  const fn = vi.fn();

  expect(await send(notification({ method: 'notifications/initialized' }))).toBeUndefined();
  expect(await send(notification(call('probe')), fn)).toBeUndefined();
  expect(fn).not.toHaveBeenCalled();
});

test('gives its own version, name and tools', async () => {
  const tools = listed(
    { name: 'other', description: 'Another.', inputSchema },
    { name: 'probe', description: 'A probe.', inputSchema },
  );

  expect(await send(request(8, initialize('2099-01-01')))).toEqual(
    success(8, initialized('lab', '0.3.1')),
  );
  expect(await send(request(9, list))).toEqual(success(9, tools));
});

test('reports an unknown method', async () => {
  for (const method of ['resources/list', 'toString']) {
    expect(await send(request(6, { method }))).toEqual(
      failure(6, -32601, `Method not found: ${method}`),
    );
  }
});

test('refuses a call that names none of its tools', async () => {
  expect(await send(request(2, call('constructor')))).toEqual(
    failure(2, -32602, 'Unknown tool: constructor'),
  );
  expect(await send(request(3, { method: 'tools/call' }))).toEqual(
    failure(3, -32602, expect.any(String)),
  );
});

test('sends a string as it is, and other values as JSON', async () => {
  const run = (value: unknown) => send(request(1, call('probe')), async () => value);

  expect(await run('a "b"')).toEqual(success(1, called('a "b"', false)));
  expect(await run({ rows: [1] })).toEqual(success(1, called('{"rows":[1]}', false)));
  expect(await run(null)).toEqual(success(1, called('null', false)));
  expect(await run(undefined)).toEqual(success(1, called('', false)));
});

test('keeps any failure of a tool in the result', async () => {
  const reply = await send(request(1, call('probe')), () =>
    Promise.reject(new Error('Unknown tool: drill')),
  );

  expect(reply).toEqual(success(1, called('Unknown tool: drill', true)));
});

test('tells the model of the first missing argument', async () => {
  const fn = vi.fn();

  const reply = await send(request(1, call('probe', { x: 0 })), fn, ['x', 'y', 'z']);

  expect(reply).toEqual(success(1, called('Missing argument: y', true)));
  expect(fn).not.toHaveBeenCalled();
});

test('passes falsy arguments, or an empty object for none', async () => {
  const fn = vi.fn(() => 'ok');

  await send(request(1, call('probe', { x: null, y: '' })), fn, ['x', 'y']);
  await send(request(2, call('probe')), fn);

  expect(fn.mock.calls).toEqual([[{ x: null, y: '' }], [{}]]);
});
