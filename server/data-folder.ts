import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, openDatabase } from '../db/open-database.ts';

export function databaseFile(folder: string): string {
  return join(folder, 'toolsmith.db');
}

/** The database, and the secret that signs cookies. Both are made on first use. */
export function openDataFolder(folder: string): { db: Database; secret: string } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const secretFile = join(folder, 'secret');
  if (!existsSync(secretFile)) {
    writeFileSync(secretFile, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  }
  return {
    secret: readFileSync(secretFile, 'utf8').trim(),
    db: openDatabase(databaseFile(folder)),
  };
}
