import { CompiledQuery, type DatabaseConnection, type QueryResult, SqliteDriver } from 'kysely';
import type { Connection } from './connection.ts';
import { commitAside, logBytesOf } from './commit-aside.ts';

/**
 * Past either, a transaction takes too long to commit on the thread. The log grows only once SQLite's
 * cache is full, so what the statements were given counts too.
 */
const LARGE_BYTES = { logged: 1024 ** 2, given: 4 * 1024 ** 2 };

/** Not a pragma, which is about one connection. */
const MAY_BE_A_READ = /^\s*(select|with)\b/i;

/** What Kysely has for one query, or for one transaction. */
interface Lease extends DatabaseConnection {
  hasWriter?: boolean;
  logBytes?: number;
  givenBytes?: number;
}

/**
 * Writes and transactions take the writer in turn. A read takes it too while it is free, since its
 * cache is the warm one. Otherwise it goes to the reader, and sees all that has been committed.
 */
export class Driver extends SqliteDriver {
  readonly #writer: Connection;
  readonly #reader: Connection;

  constructor(writer: Connection, reader: Connection) {
    const database = {
      prepare: (sql: string) => writer.prepare(sql),
      close: () => writer.close(),
      get inTransaction() {
        return writer.database.inTransaction;
      },
    };
    super({ database });
    [this.#writer, this.#reader] = [writer, reader];
  }

  override async acquireConnection(): Promise<Lease> {
    const writer = this.#writer;
    const kyselys = await super.acquireConnection();
    const lease: Lease = {
      executeQuery: async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => {
        const isRead = MAY_BE_A_READ.test(query.sql) && writer.prepare(query.sql).readonly;
        if (!lease.hasWriter) {
          if (isRead && writer.isTaken) return { rows: await this.#readBeside(query) };
          await writer.take();
          lease.hasWriter = true;
        }
        if (isRead) return { rows: await writer.read(query.sql, query.parameters) };
        for (const value of query.parameters)
          if (typeof value === 'string' || Buffer.isBuffer(value))
            lease.givenBytes = (lease.givenBytes ?? 0) + value.length;
        return kyselys.executeQuery(query);
      },
      streamQuery() {
        throw new Error('A stream would keep its connection for as long as its reader likes.');
      },
    };
    return lease;
  }

  async #readBeside<Row>({ sql, parameters }: CompiledQuery): Promise<Row[]> {
    await this.#reader.take();
    try {
      return await this.#reader.read<Row>(sql, parameters);
    } finally {
      this.#reader.release();
    }
  }

  override async releaseConnection(lease?: Lease): Promise<void> {
    if (lease?.hasWriter) this.#writer.release();
  }

  /** A plain `begin` fails, instead of waiting, when a command writes between its read and its write. */
  override async beginTransaction(lease: Lease): Promise<void> {
    await lease.executeQuery(CompiledQuery.raw('begin immediate'));
    lease.logBytes = logBytesOf(this.#writer.database);
  }

  override async commitTransaction(lease: Lease): Promise<void> {
    const { database } = this.#writer;
    const commit = (): Promise<void> => super.commitTransaction(lease);
    const loggedBytes = logBytesOf(database) - (lease.logBytes ?? 0);
    const isLarge = loggedBytes > LARGE_BYTES.logged || (lease.givenBytes ?? 0) > LARGE_BYTES.given;
    await (isLarge ? commitAside(database, commit) : commit());
  }

  /** On a full disk SQLite has rolled back already, and a second rollback would hide the cause. */
  override async rollbackTransaction(lease: Lease): Promise<void> {
    if (this.#writer.database.inTransaction) await super.rollbackTransaction(lease);
  }

  /** The writer is closed last, since the last to close empties the log into the file. */
  override async destroy(): Promise<void> {
    for (const connection of [this.#reader, this.#writer]) {
      await connection.take();
      connection.close();
      connection.release();
    }
  }
}
