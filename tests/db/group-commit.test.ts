import { expect, onTestFinished, test, vi } from 'vitest';
import { createGroupCommit } from '../../db/group-commit.ts';
import { openDatabase } from '../../db/open-database.ts';

test('writes share transactions of 100 at most, and one that fails takes no other with it', async () => {
  await using db = openDatabase(':memory:');
  const commit = createGroupCommit(db);
  const write = (action: string) =>
    commit(async (transaction) => {
      await transaction.insertInto('auditEvents').values({ at: '', action, details: '' }).execute();
      if (action === 'bad') throw new Error('Refused');
      return transaction;
    });

  expect(new Set(await Promise.all(Array.from({ length: 250 }, () => write('many')))).size).toBe(3);
  const outcomes = await Promise.allSettled(['before', 'bad', 'after'].map(write));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  const rows = await db
    .selectFrom('auditEvents')
    .select('action')
    .where('action', '<>', 'many')
    .execute();
  expect(rows).toEqual([{ action: 'before' }, { action: 'after' }]);
});

test('urgent work waits for no timer, and takes along what was gathering', async () => {
  await using db = openDatabase(':memory:');
  const commit = createGroupCommit(db);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const work = async (transaction: unknown) => transaction;
  const [patient, urgent] = await Promise.all([commit(work), commit(work, { urgent: true })]);
  expect(patient).toBe(urgent);
});
