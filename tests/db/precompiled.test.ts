import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../db/open-database.ts';
import { precompiled } from '../../db/precompiled.ts';

const db = openDatabase(':memory:');
afterAll(() => db.destroy());
const echo = (value: string | null) => db.selectNoFrom(({ val }) => val(value).as('value'));
type Args = { text: string | null };

test('each call gets its own arguments', async () => {
  const query = precompiled((_db, { text }: Args) => echo(text));
  for (const text of ['one', null, 'two'])
    expect(await query(db, { text })).toEqual([{ value: text }]);
});

test('a query that branches on an argument throws, once it takes the other branch', async () => {
  const query = precompiled((_db, { text }: Args) => echo(text ? text : 'nobody'));
  await query(db, { text: 'one' });
  await expect(query(db, { text: null })).rejects.toThrow('depends on its arguments');
});

test('a query that changes an argument throws', async () => {
  const query = precompiled((_db, { text }: Args) => echo(`%${text}%`));
  await expect(query(db, { text: 'one' })).rejects.toThrow('depends on its arguments');
});

test('SQLite keeps one plan for a query, and does not plan it again for each value', async () => {
  // Only `open = 1` could use the index of open comments.
  const planFor = precompiled((db, { open }: { open: number }) => ({
    compile: () =>
      sql`explain query plan select id from comments where memberId = 1 and open = ${open}`.compile(
        db,
      ),
  }));
  expect(await planFor(db, { open: 1 })).toEqual(await planFor(db, { open: 0 }));
});
