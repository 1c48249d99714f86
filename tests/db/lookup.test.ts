import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGroupCommit } from '../../db/group-commit.ts';
import { openDatabase } from '../../db/open-database.ts';
import { lookup } from '../../db/precompiled.ts';

const events = lookup((db, { action }: { action: string }) =>
  db.selectFrom('auditEvents').select('action').where('action', '=', action),
);

test('a lookup sees its own transaction’s write, and others see it once it is committed', async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'toolsmith-lookup-'));
  await using db = openDatabase(join(folder.path, 'site.db'));
  const row = { action: 'new' };
  await createGroupCommit(db)(async (transaction) => {
    await transaction
      .insertInto('auditEvents')
      .values({ ...row, at: '', details: '' })
      .execute();
    expect(await events(transaction, row)).toEqual([row]);
    expect(await events(db, row)).toEqual([]);
  });
  expect(await events(db, row)).toEqual([row]);
  expect(await db.transaction().execute((other) => events(other, row))).toEqual([row]);
});
