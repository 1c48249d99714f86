export type Task = (signal: AbortSignal) => unknown;

export interface Limits {
  timeoutMs: number;
  signal?: AbortSignal;
}

export type Outcome = { result: unknown } | { error: string };

export async function runWithTimeout(task: Task, { timeoutMs, signal }: Limits): Promise<Outcome> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  // A promise settles once, so whichever of the three endings comes first is the one that counts.
  const { promise, resolve, reject } = Promise.withResolvers<Outcome>();

  const timer = setTimeout(() => {
    resolve({ error: `Timed out after ${timeoutMs} ms` });
    controller.abort();
  }, timeoutMs);
  const cancel = () => {
    reject(signal?.reason);
    controller.abort();
  };
  signal?.addEventListener('abort', cancel);
  attempt(task, controller.signal).then(resolve);

  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

async function attempt(task: Task, signal: AbortSignal): Promise<Outcome> {
  try {
    return { result: await task(signal) };
  } catch (thrown) {
    return { error: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}
