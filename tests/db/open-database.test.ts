import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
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
