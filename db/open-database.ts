import Sqlite from 'better-sqlite3';
import { Kysely, type KyselyPlugin, SqliteAdapter, SqliteDialect } from 'kysely';
import { Connection } from './connection.ts';
import { Driver } from './driver.ts';
import { giveWay } from './give-way.ts';
import { isInUse } from './locks.ts';
import { migrate } from './migrate.ts';
import { allowReadsAtOnce } from './read-at-once.ts';
import type { Tables } from './tables.ts';

/** The database or a transaction. Inside a transaction, use only that: a write would wait for its end. */
export type Database = Kysely<Tables>;

/** SQLite answers at once, so a loop of queries would otherwise hold the thread to its end. */
const GIVING_WAY: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) => giveWay().then(() => result),
};

/** Opens the file, creating it if need be, and brings its schema up to date. */
export function openDatabase(file: string): Database {
  const isShared = isInUse(file);
  const database = new Sqlite(file);
  try {
    migrate(database, { isShared });
  } catch (error) {
    database.close();
    throw error;
  }
  database.pragma('journal_mode = wal');
  // What we have acknowledged must survive a power cut, not only a crash.
  database.pragma('synchronous = full');
  database.pragma('foreign_keys = on');
  // The log goes back to this size, so that a large transaction shows by making it grow.
  database.pragma(`journal_size_limit = ${8 * 1024 ** 2}`);

  const writer = new Connection(database);
  const reader = database.memory ? writer : new Connection(new Sqlite(file, { readonly: true }));
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new Driver(writer, reader);
  dialect.createAdapter = () => new TurnTakingAdapter();
  const db = new Kysely<Tables>({ dialect, plugins: [GIVING_WAY] });
  allowReadsAtOnce(db, writer, reader);
  return db;
}

/** Whether this is SQLite saying that its disk is full, read-only or failing. */
export function isStorageError(error: unknown): boolean {
  return (
    error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/.test(error.code)
  );
}

/** Kysely would make every query wait for a transaction. Our driver sees to the turns itself. */
class TurnTakingAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}
