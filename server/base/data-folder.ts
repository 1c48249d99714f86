import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { lockFile } from '../../db/locks.ts';
import { type Database, openDatabase } from '../../db/open-database.ts';
import { damageMessage, databaseFile } from './database-file.ts';

/** For a command, which must not take a mistyped folder for a new site. */
export function existingDatabaseFile(folder: string): string {
  const file = databaseFile(folder);
  if (!existsSync(file)) {
    throw new Error(`${folder} has no database. Run toolsmith serve once, or check --data.`);
  }
  if (statSync(file).size === 0) throw new Error(damageMessage(folder, 'empty'));
  return file;
}

/** Whether the server or SQLite keeps a file of this name in the data folder, now or at times. */
export function isWorkingFile(name: string): boolean {
  return /^(secret|server\.txt|(server\.lock|toolsmith\.db(\.restored(\.partial)?)?)(-wal|-shm|-journal)?)$/.test(
    name,
  );
}

/** Keeps any other server out of the folder, until the returned function is called. */
export function holdDataFolder(folder: string, url: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const note = join(folder, 'server.txt');
  const release = lockFile(join(folder, 'server.lock'));
  if (!release) {
    const holder = readFileSync(note, { encoding: 'utf8', flag: 'a+' }).trim() || 'another server';
    throw new Error(`${folder} is in use by ${holder}. Stop it, or give another --data.`);
  }
  writeFileSync(note, `process ${process.pid} on ${hostname()}, which serves ${url}\n`);
  return release;
}

/** The database, and the secret that signs cookies. Both are made on first use. */
export function openDataFolder(folder: string): { db: Database; secret: string } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [secretFile, dbFile] = [join(folder, 'secret'), databaseFile(folder)];
  const isEmpty = statSync(dbFile, { throwIfNoEntry: false })?.size === 0;
  // The folder may be one that others can read.
  for (const file of [secretFile, dbFile]) writeFileSync(file, '', { flag: 'a', mode: 0o600 });

  let secret = readFileSync(secretFile, 'utf8').trim();
  // The secret is written last, so it shows that there has been a site here.
  if (secret && isEmpty) throw new Error(damageMessage(folder, 'empty'));
  const db = openDatabase(dbFile);
  if (!secret) {
    secret = randomBytes(32).toString('base64url');
    writeFileSync(secretFile, secret, { flush: true });
  }
  return { secret, db };
}
