import type { GroupCommit } from '../../db/group-commit.ts';
import type { Database } from '../../db/open-database.ts';

/** All that a command has, and all that most use cases need. */
export interface Store {
  db: Database;
  now: () => Date;
  /** Charges what a transaction stores to the account that asked for it. */
  meter?: Meter;
}

export type Meter = <T>(transaction: Database, work: () => Promise<T>) => Promise<T>;

/** A running server's store, where many small writes can share one commit. */
export interface SharedStore extends Store {
  commitTogether: GroupCommit;
}

/** Runs `work` with a store whose writes all happen, or none. */
export function inTransaction<T>(
  { db, now, meter = (_transaction, work) => work() }: Store,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return db
    .transaction()
    .execute((transaction) => meter(transaction, () => work({ db: transaction, now })));
}

/** As `inTransaction`, but a busy server shares one commit among many. `work` may run twice. */
export function inSharedTransaction<T>(
  { commitTogether, now }: SharedStore,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return commitTogether((db) => work({ db, now }), { urgent: true });
}
