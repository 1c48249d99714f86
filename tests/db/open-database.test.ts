import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import accounts from '../../db/migrations/001-accounts.ts';
import { openDatabase } from '../../db/open-database.ts';
import { temporaryFolder } from '../support/folders.ts';

test('every table is strict, and foreign keys are enforced', async () => {
  await using db = openDatabase(':memory:');
  const lax = await sql`select name from pragma_table_list
    where type = 'table' and not strict and name not like 'sqlite%'`.execute(db);
  expect(lax.rows).toEqual([]);
  const orphan = db.insertInto('courseMembers').values({ courseId: 1, userId: '', role: 'owner' });
  await expect(orphan.execute()).rejects.toThrow('FOREIGN KEY');
});

test('a database from a newer release is refused untouched', async () => {
  const file = join(temporaryFolder(), 'newer.db');
  const db = openDatabase(file);
  await sql`pragma user_version = 9999`.execute(db);
  await db.destroy();
  const before = readFileSync(file);

  expect(() => openDatabase(file)).toThrow('newer release');
  expect(readFileSync(file).equals(before)).toBe(true);
});

function olderDatabase(folder: string) {
  const older = new Sqlite(join(folder, 'older.db'));
  older.exec(`${accounts}; pragma user_version = 1; update site set signUp = 'invitation'`).close();
  return older.name;
}

test('a migration backs the database up first, and only a migration does', async () => {
  const folder = temporaryFolder();
  const file = olderDatabase(folder);
  for (const opened of [file, file, join(folder, 'new.db')]) await openDatabase(opened).destroy();

  const kept = readdirSync(join(folder, 'backups'));
  expect(kept).toEqual([expect.stringMatching(/^before-upgrade-from-1-\w+\.db$/)]);
  const backup = new Sqlite(join(folder, 'backups', kept[0]!));
  const content = backup.prepare('select signUp, user_version from site, pragma_user_version');
  expect(content.get()).toEqual({ signUp: 'invitation', user_version: 1 });
  backup.close();
});

test('a database that cannot be backed up is not migrated', () => {
  const file = olderDatabase(temporaryFolder({ backups: 'a file in the way' }));
  const before = readFileSync(file);

  expect(() => openDatabase(file)).toThrow('backups is a file');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a database is not migrated under the older server that has it open', () => {
  const server = new Sqlite(olderDatabase(temporaryFolder()));
  server.exec('pragma journal_mode = wal; select * from site');

  expect(() => openDatabase(server.name)).toThrow('older release');
  expect(server.pragma('user_version', { simple: true })).toBe(1);
  server.close();
});
