import type { Database } from './open-database.ts';
import { transactReadingAtOnce } from './read-at-once.ts';

const GATHER_MS = 25;
/** Other writes wait for the transaction, so they get a turn between batches. */
const MAX_BATCH = 100;

/**
 * Resolves once `work` is on disk. It may run twice, and only one run is kept. Urgent work waits
 * only for what arrives in this turn of the event loop, which on a quiet server is nothing.
 */
export type GroupCommit = <T>(
  work: (transaction: Database) => Promise<T>,
  options?: { urgent: boolean },
) => Promise<T>;

interface Job {
  work: (transaction: Database) => Promise<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** Small writes that come close together share a transaction, and so one wait for the disk. */
export function createGroupCommit(db: Database): GroupCommit {
  let gathering: Job[] = [];

  async function commit(jobs: Job[]): Promise<void> {
    try {
      const results = await transactReadingAtOnce(db, async (transaction) => {
        const results = [];
        for (const { work } of jobs) results.push(await work(transaction));
        return results;
      });
      jobs.forEach(({ resolve }, index) => resolve(results[index]));
    } catch (error) {
      // One job's failure must not be the others'.
      if (jobs.length > 1) for (const job of jobs) await commit([job]);
      else jobs[0]?.reject(error);
    }
  }

  return (work, options) =>
    new Promise((resolve, reject) => {
      if (gathering.length === MAX_BATCH) gathering = [];
      const batch = gathering;
      const flush = (): void => void (batch.length > 0 && commit(batch.splice(0)));
      batch.push({ work, resolve: resolve as Job['resolve'], reject });
      if (options?.urgent) setImmediate(flush);
      else if (batch.length === 1) setTimeout(flush, GATHER_MS);
    });
}
