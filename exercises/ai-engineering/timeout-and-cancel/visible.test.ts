import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hang, sleep, start } from './clock.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('returns a result that comes in time', async () => {
  const run = start(() => sleep(200).then(() => 'found'), { timeoutMs: 3000 });

  expect(await run.after(200)).toEqual({ result: 'found' });
});

test('reports a task that fails', async () => {
  const run = start(() => Promise.reject(new Error('Index offline')), { timeoutMs: 3000 });

  expect(await run.after(0)).toEqual({ error: 'Index offline' });
});

test('times out and aborts a task that hangs', async () => {
  const run = start(hang, { timeoutMs: 3000 });

  expect(await run.after(3000)).toEqual({ error: 'Timed out after 3000 ms' });
  expect(run.isAborted()).toBe(true);
});

test('rejects and aborts the task when the caller cancels', async () => {
  const stop = new AbortController();
  const run = start(hang, { timeoutMs: 3000, signal: stop.signal });

  await run.after(100);
  stop.abort(new Error('Stopped by the user'));

  expect(await run.after(0)).toEqual({ rejected: new Error('Stopped by the user') });
  expect(run.isAborted()).toBe(true);
});
