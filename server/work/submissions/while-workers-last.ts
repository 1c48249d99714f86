import type { Grader } from '../../../grader/grader.ts';

const LOOK_MS = 250;

/** One timer serves all who wait: with one each, a long queue would keep waking the server. */
const checks = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

/** The result of a job, or undefined once no worker is left to do it. A request must not hang. */
export async function whileWorkersLast<T>(grader: Grader, job: Promise<T>): Promise<T | undefined> {
  const { promise, resolve, reject } = Promise.withResolvers<T | undefined>();
  const check = (): void => void (grader.status().workers === 0 && resolve(undefined));
  if (checks.size === 0) timer = setInterval(() => checks.forEach((one) => one()), LOOK_MS);
  checks.add(check);
  job.then(resolve, reject);
  try {
    return await promise;
  } finally {
    checks.delete(check);
    if (checks.size === 0) clearInterval(timer);
  }
}
