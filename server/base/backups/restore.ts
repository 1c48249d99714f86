import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { isInUse } from '../../../db/locks.ts';
import { schemaVersionOf } from '../../../db/migrate.ts';
import { keptFile, writeSnapshot } from '../../../db/snapshot.ts';
import { databaseFile } from '../database-file.ts';

/** Makes a backup the site's database. Returns where the one that it replaces is kept, if any. */
export function restore(dataFolder: string, backupFile: string): string | undefined {
  if (!existsSync(backupFile)) throw new Error(`${backupFile} does not exist.`);
  const file = databaseFile(dataFolder);
  if (existsSync(file) && isInUse(file)) {
    throw new Error(`A server is using ${dataFolder}. Stop it, then restore.`);
  }

  const kept = keptFile(file, 'before-restore');
  const incoming = `${file}.restored`;
  const backup = new Sqlite(backupFile, { readonly: true });
  try {
    const flaw = flawOf(backup);
    if (flaw) throw new Error(`${backupFile} is not a whole Toolsmith backup: ${flaw}.`);
    writeSnapshot(backup, incoming);
  } finally {
    backup.close();
  }
  setAside(file, kept);
  renameSync(incoming, file);
  return existsSync(kept) ? kept : undefined;
}

function flawOf(backup: Sqlite.Database): string | undefined {
  try {
    const hasSite = backup.prepare(`select 1 from sqlite_schema where name = 'site'`).get();
    if (!hasSite || schemaVersionOf(backup) === 0) return 'it holds no site';
    return backup.pragma('integrity_check(1)', { simple: true }) === 'ok' ? '' : 'it is damaged';
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return error.message;
    throw error;
  }
}

/** Moved and not copied, so that a damaged one is kept too. A log left behind would be replayed. */
function setAside(file: string, kept: string): void {
  const suffixes = ['', '-wal', '-shm'].filter((suffix) => existsSync(file + suffix));
  if (suffixes.length === 0) return;
  mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
  for (const suffix of suffixes) renameSync(file + suffix, kept + suffix);
}
