import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { type Database, openDatabase } from '../../db/open-database.ts';
import { temporaryFolder } from '../support/folders.ts';

const urlOf = async (db: Database) => (await db.selectFrom('site').select('url').execute())[0]!.url;
const setUrl = (db: Database, url: string) =>
  db.updateTable('site').set({ url }).returning('id').execute();

test('beside a transaction, a read gets what was committed and a write waits its turn', async () => {
  await using db = openDatabase(join(temporaryFolder(), 'sample.db'));
  await setUrl(db, 'before');
  let waiting;
  const failing = db.transaction().execute(async (transaction) => {
    await setUrl(transaction, 'inside');
    waiting = setUrl(db, 'after');
    expect([await urlOf(db), await urlOf(transaction)]).toEqual(['before', 'inside']);
    await expect(sql`select json('{')`.execute(db)).rejects.toThrow('malformed');
    expect(await urlOf(db)).toBe('before');
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  await waiting;
  expect(await urlOf(db)).toBe('after');
});

test.for([
  { kind: 'outgrows the cache', pages: 10, bytes: 2e6 },
  { kind: 'fits in the cache', pages: 4000, bytes: 5e6 },
])(
  'a large transaction that $kind ends up in the file, and later ones get there as before',
  async ({ pages, bytes }) => {
    const file = join(temporaryFolder(), 'sample.db');
    await using db = openDatabase(file);
    await sql`pragma cache_size = ${sql.lit(pages)}`.execute(db);
    await db.transaction().execute((transaction) => setUrl(transaction, 'x'.repeat(bytes)));

    expect(statSync(`${file}-wal`).size).toBe(0);
    expect(statSync(file).size).toBeGreaterThan(bytes);
    expect((await sql`pragma wal_autocheckpoint`.execute(db)).rows).toEqual([
      { wal_autocheckpoint: 1000 },
    ]);
  },
);
