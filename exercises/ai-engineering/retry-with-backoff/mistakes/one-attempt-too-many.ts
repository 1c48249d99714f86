import type { HttpError, RetryOptions } from '../solution.ts';

export async function withRetry<Result>(
  operation: () => Promise<Result>,
  { maxAttempts, baseMs, maxDelayMs, random = Math.random }: RetryOptions,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await operation();
    } catch (thrown) {
      const { status, headers } = (thrown ?? {}) as HttpError;
      if (attempt > maxAttempts || !isTemporary(status)) throw thrown;

      const backoffMs = Math.min(maxDelayMs, baseMs * 2 ** (attempt - 1));
      const delayMs = toMs(headers?.['retry-after']) ?? random() * backoffMs;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
}

function isTemporary(status: number | undefined): boolean {
  return [408, 409, 429].includes(Number(status)) || Number(status) >= 500;
}

function toMs(seconds = ''): number | undefined {
  if (/^\d+$/.test(seconds)) return Number(seconds) * 1000;
}
