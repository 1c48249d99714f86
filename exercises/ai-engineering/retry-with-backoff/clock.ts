import { vi } from 'vitest';
import { type RetryOptions, withRetry } from './solution.ts';

export const httpError = (status: number, retryAfter?: string) =>
  Object.assign(
    new Error(`HTTP ${status}`),
    { status },
    retryAfter !== undefined && { headers: { 'retry-after': retryAfter } },
  );

/** Retries, on a fake clock, an operation that throws each of `failures` and then gives 'ok'. */
export async function play(failures: unknown[], options: RetryOptions) {
  vi.useFakeTimers({ now: 0 });
  const attemptsAt: number[] = [];
  async function operation() {
    const attempt = attemptsAt.push(Date.now());
    if (attempt <= failures.length) throw failures[attempt - 1];
    return 'ok';
  }

  const run = withRetry(operation, options).then(
    (result) => ({ result, attemptsAt, endedAt: Date.now() }),
    (thrown: unknown) => ({ thrown, attemptsAt, endedAt: Date.now() }),
  );
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  return run as Promise<{
    result?: string;
    thrown?: unknown;
    attemptsAt: number[];
    endedAt: number;
  }>;
}
