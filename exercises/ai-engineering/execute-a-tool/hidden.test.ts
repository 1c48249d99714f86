import { expect, test, vi } from 'vitest';
import { defineTool, type Tool } from '../define-a-tool/solution.ts';
import { executeTool } from './solution.ts';

const tool = (name: string, fn: Tool['fn']) => defineTool(name, 'A sample tool.', {}, fn);
const run = (fn: Tool['fn']) => executeTool({ tool: 'probe', arguments: {} }, [tool('probe', fn)]);

test('calls only the named tool, once, with the arguments object', async () => {
  const [other, send] = [vi.fn(), vi.fn(() => 'sent')];
  const tools = [tool('send_all', other), tool('Send', other), tool('send', send)];

  const outcome = await executeTool({ tool: 'send', arguments: { to: 'ops', cc: [] } }, tools);

  expect(outcome).toEqual({ result: 'sent' });
  expect(send.mock.calls).toEqual([[{ to: 'ops', cc: [] }]]);
  expect(other).not.toHaveBeenCalled();
});

test('waits for the result of an async tool', async () => {
  expect(await run(async () => ({ rate: 1.08 }))).toEqual({ result: { rate: 1.08 } });
});

test('treats a falsy result like any other', async () => {
  for (const result of [0, '', false, null]) {
    expect(await run(() => result)).toEqual({ result });
  }
});

test('reports a thrown value that is not an Error', async () => {
  const throwing = () => {
    throw 'quota exceeded';
  };

  expect(await run(throwing)).toEqual({ error: 'quota exceeded' });
  expect(await run(() => Promise.reject(503))).toEqual({ error: '503' });
  expect(await run(() => Promise.reject(null))).toEqual({ error: 'null' });
});

test('reports only the message, whatever the kind of Error', async () => {
  const outcome = await run(() => Promise.reject(new RangeError('No such page')));

  expect(outcome).toEqual({ error: 'No such page' });
});

test('does not mistake a built-in property for a tool', async () => {
  for (const name of ['constructor', 'toString', '__proto__', 'length']) {
    const outcome = await executeTool({ tool: name, arguments: {} }, [tool('ping', () => 'pong')]);

    expect(outcome).toEqual({ error: `Unknown tool: ${name}` });
  }
});
