import { vi } from 'vitest';
import { type Limits, runWithTimeout, type Task } from './solution.ts';

export const hang = () => new Promise(() => {});

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Starts a task. `after(ms)` moves the fake clock on, and tells how the call stands. */
export function start(task: Task, limits: Limits) {
  const spy = vi.fn(task);
  let state: unknown = 'pending';
  runWithTimeout(spy, limits).then(
    (outcome) => (state = outcome),
    (thrown: unknown) => (state = { rejected: thrown }),
  );
  return {
    task: spy,
    isAborted: () => spy.mock.calls[0]?.[0].aborted,
    async after(ms: number) {
      await vi.advanceTimersByTimeAsync(ms);
      return state;
    },
  };
}
