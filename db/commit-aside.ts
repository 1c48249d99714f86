// A commit waits for the log to reach the disk, and then copies it into the database's file. For a
// transaction of many megabytes, both are done off the server's thread.
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';

const EMPTY_THE_LOG = `
  const { library, file } = require('node:worker_threads').workerData;
  const database = new (require(library))(file, { timeout: 200 });
  database.pragma('synchronous = full');
  database.pragma('wal_checkpoint(truncate)');
  database.close();`;

export async function commitAside(
  database: Sqlite.Database,
  commit: () => Promise<void>,
): Promise<void> {
  await using log = await open(`${database.name}-wal`, 'r+');
  await log.datasync();
  const usualPages = database.pragma('wal_autocheckpoint', { simple: true });
  database.pragma('wal_autocheckpoint = 0');
  await commit().finally(() => database.pragma(`wal_autocheckpoint = ${usualPages}`));

  const library = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { library, file: database.name };
  // The transaction stands whatever happens here, and a later commit copies what this one left.
  await once(new Worker(EMPTY_THE_LOG, { eval: true, workerData }), 'exit').catch(() => {});
}

/** A transaction that outgrows SQLite's cache goes on in the log before it commits. */
export function logBytesOf({ name }: Sqlite.Database): number {
  return statSync(`${name}-wal`, { throwIfNoEntry: false })?.size ?? 0;
}
