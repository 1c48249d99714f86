import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGroupCommit } from '../../../db/group-commit.ts';
import { openDatabase } from '../../../db/open-database.ts';
import type { Grader } from '../../../grader/grader.ts';
import { inGradingTransaction } from '../../../server/work/submissions/in-grading-transaction.ts';

test.each([
  { waiting: 0, commits: 2 },
  { waiting: 30, commits: 1 },
])(
  'with $waiting jobs waiting, two submits make $commits commits',
  async ({ waiting, commits }) => {
    await using db = openDatabase(':memory:');
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const grader = { status: () => ({ workers: 2, waiting }) } as Grader;
    const services = { db, now: () => new Date(), commitTogether: createGroupCommit(db), grader };
    const write = () => inGradingTransaction(services, async (store) => store.db);

    const first = write();
    await nextTurn();
    const second = write();
    vi.runAllTimers();
    expect(new Set(await Promise.all([first, second])).size).toBe(commits);
  },
);
