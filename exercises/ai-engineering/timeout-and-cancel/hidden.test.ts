import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hang, sleep, start } from './clock.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const obedient = (signal: AbortSignal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('Aborted'))));

function throwing() {
  throw 404;
}

test('gives the task all of its time', async () => {
  const run = start(hang, { timeoutMs: 70, signal: new AbortController().signal });

  expect(await run.after(69)).toBe('pending');
  expect(run.isAborted()).toBe(false);
  expect(await run.after(1)).toEqual({ error: 'Timed out after 70 ms' });
  expect(run.task).toHaveBeenCalledTimes(1);
});

test('handles a task that returns or throws synchronously', async () => {
  expect(await start(() => 0, { timeoutMs: 10 }).after(0)).toEqual({ result: 0 });
  expect(await start(throwing, { timeoutMs: 10 }).after(0)).toEqual({ error: '404' });
});

test('ignores what the task does after a timeout', async () => {
  for (const task of [obedient, () => sleep(60), () => sleep(60).then(throwing)]) {
    expect(await start(task, { timeoutMs: 50 }).after(100)).toEqual({
      error: 'Timed out after 50 ms',
    });
  }
});

test('rejects with the caller’s reason, not the task’s error', async () => {
  const stop = new AbortController();
  const run = start(obedient, { timeoutMs: 50, signal: stop.signal });

  await run.after(5);
  stop.abort('closed');

  expect(await run.after(0)).toEqual({ rejected: 'closed' });
});

test('starts nothing if already cancelled', async () => {
  const run = start(hang, { timeoutMs: 50, signal: AbortSignal.abort('too late') });

  expect(await run.after(0)).toEqual({ rejected: 'too late' });
  expect(run.task).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('leaves no timer after a result, a failure or a cancellation', async () => {
  const stop = new AbortController();
  const runs = [() => 'ok', throwing, hang].map((task) =>
    start(task, { timeoutMs: 900, signal: stop.signal }),
  );

  await vi.advanceTimersByTimeAsync(1);
  stop.abort('closed');

  expect(await runs[2]?.after(0)).toEqual({ rejected: 'closed' });
  expect(vi.getTimerCount()).toBe(0);
});

test('stops listening to the caller once the task has ended', async () => {
  const stop = new AbortController();
  const runs = [() => 'ok', throwing].map((task) =>
    start(task, { timeoutMs: 900, signal: stop.signal }),
  );

  await vi.advanceTimersByTimeAsync(1);
  stop.abort();

  expect(runs.map((run) => run.isAborted())).toEqual([false, false]);
});
