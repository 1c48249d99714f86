import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { datedName, KEPT_FOLDER, writeSnapshot } from '../../../db/snapshot.ts';
import { existingDatabaseFile, isWorkingFile } from '../data-folder.ts';

/** Writes the site to a new file, or to a dated one in a folder, and returns that file's path. */
export function backUp(dataFolder: string, target: string): string {
  const source = existingDatabaseFile(dataFolder);
  // Some file systems ignore case.
  const place = pathWithin(dataFolder, resolve(target)).map((name) => name.toLowerCase());
  if (place[0] && isWorkingFile(place[0]))
    throw new Error(`The site needs the name ${place[0]} in ${dataFolder}. Choose another.`);
  const isFolder =
    place.join('/') === KEPT_FOLDER ||
    /[/\\]$/.test(target) ||
    statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(target, datedName('toolsmith')) : target;
  if (existsSync(file)) throw new Error(`${file} already exists. Name a new file, or a folder.`);

  // Not `openDatabase`, which would migrate it under an older server.
  const database = new Sqlite(source, { readonly: true });
  try {
    writeSnapshot(database, file);
  } finally {
    database.close();
  }
  return file;
}

/** The names that lead from a folder to a path, which need not exist. There are none if it is outside. */
function pathWithin(folder: string, path: string): string[] {
  const [real, names] = [realpathSync.native(folder), [] as string[]];
  for (let at = path; at !== dirname(at); at = dirname(at)) {
    names.unshift(basename(at));
    if (existsSync(dirname(at)) && realpathSync.native(dirname(at)) === real) return names;
  }
  return [];
}
