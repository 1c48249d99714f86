import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { isInUse } from './locks.ts';

export const KEPT_FOLDER = 'backups';
const DATED_PARTIAL = /^(toolsmith|before-.+)-\d{8}T\d{9}Z\.db\.partial$/;

/** Copies the database as it is at one instant, while others write. `target` is whole or absent. */
export function writeSnapshot(database: Database, target: string): void {
  const partial = `${target}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    removeAbandoned(dirname(target));
    writeFileSync(partial, '', { mode: 0o600 });
    // The copy is flushed as its source would be.
    database.pragma('synchronous = full');
    database.prepare('vacuum into ?').run(partial);
    renameSync(partial, target);
  } catch (cause) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`${target} could not be written: ${(cause as Error).message}`, { cause });
  }
}

/** What a killed copy left. One that is under way is locked, and stays. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => DATED_PARTIAL.test(name))) {
    const file = join(folder, name);
    if (isInUse(file)) continue;
    for (const suffix of ['', '-journal']) rmSync(file + suffix, { force: true });
  }
}

/** Where to keep a database before something replaces it. */
export function keptFile(databaseFile: string, occasion: string): string {
  const folder = join(dirname(databaseFile), KEPT_FOLDER);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${folder} is a file, and the site needs a folder of that name. Rename it.`);
  return join(folder, datedName(occasion));
}

export function datedName(name: string): string {
  return `${name}-${new Date().toISOString().replaceAll(/[-:.]/g, '')}.db`;
}
