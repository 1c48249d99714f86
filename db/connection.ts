import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { mapGivingWay } from './give-way.ts';

const KEPT_STATEMENTS = { count: 1000, sqlLength: 4000 };

/** One connection to SQLite, which its users take in turn. */
export class Connection {
  readonly database: Sqlite.Database;
  // Bounded, since lists of values make new statements without end.
  readonly #kept = new LRUCache<string, Sqlite.Statement>({ max: KEPT_STATEMENTS.count });
  readonly #waiting: (() => void)[] = [];
  isTaken = false;

  constructor(database: Sqlite.Database) {
    this.database = database;
  }

  async take(): Promise<void> {
    if (this.isTaken) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.isTaken = true;
  }

  release(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.isTaken = false;
  }

  /** Kysely would prepare a statement anew for each query, triggers included. */
  prepare(sql: string): Sqlite.Statement {
    const statement = this.#kept.get(sql) ?? this.database.prepare(sql);
    if (sql.length <= KEPT_STATEMENTS.sqlLength) this.#kept.set(sql, statement);
    return statement;
  }

  /** Row by row, so that a long answer doesn't hold the thread. */
  read<Row>(sql: string, parameters: readonly unknown[]): Promise<Row[]> {
    return mapGivingWay(this.prepare(sql).iterate(parameters), (row) => row as Row);
  }

  close(): void {
    this.database.close();
  }
}
