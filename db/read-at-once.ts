// Kysely hands a query through a dozen promises, which cost more than a read by key does.
import type { Kysely } from 'kysely';
import type { Connection } from './connection.ts';
import type { Tables } from './tables.ts';

type Database = Kysely<Tables>;

/** Gives the connection that a database or a transaction could read from now, if there is one. */
const connections = new WeakMap<Database, () => Connection | undefined>();
const writers = new WeakMap<Database, Connection>();

/** The rows, or nothing if the read has to wait its turn. */
export function readAtOnce<Row>(
  db: Database,
  sql: string,
  values: readonly unknown[],
): Row[] | undefined {
  return connections.get(db)?.()?.prepare(sql).all(values) as Row[] | undefined;
}

/** A taken writer may hold what is not committed, and a taken reader what is out of date. */
export function allowReadsAtOnce(db: Database, writer: Connection, reader: Connection): void {
  writers.set(db, writer);
  connections.set(db, () => [writer, reader].find(({ isTaken }) => !isTaken));
}

/** A transaction holds the writer until its work ends, so its own reads need not wait. */
export function transactReadingAtOnce<T>(
  db: Database,
  work: (transaction: Database) => Promise<T>,
): Promise<T> {
  return db.transaction().execute((transaction) => {
    connections.set(transaction, () => writers.get(db));
    return work(transaction).finally(() => connections.delete(transaction));
  });
}
