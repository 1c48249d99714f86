import { once } from 'node:events';
import { request } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGroupCommit } from '../../../db/group-commit.ts';
import { openDatabase } from '../../../db/open-database.ts';
import type { Grader } from '../../../grader/grader.ts';
import { inSharedTransaction } from '../../../server/base/store.ts';
import { fetchArguments, routes } from '../../../server/contract/index.ts';
import { BATCH, joinBatch } from '../../../server/work/submissions/join-batch.ts';
import { DAY_MS, inDays } from '../../support/classes.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const server = useServer();
const graderWith = (waiting: number) => ({ status: () => ({ workers: 2, waiting }) }) as Grader;

function stopTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  { waiting: 0, commits: 2 },
  { waiting: 30, commits: 1 },
])('with $waiting jobs waiting, two writes make $commits commits', async ({ waiting, commits }) => {
  await using db = openDatabase(':memory:');
  stopTimers();
  const store = { db, now: () => new Date(), commitTogether: createGroupCommit(db) };
  const write = () =>
    joinBatch(graderWith(waiting)).then(() => inSharedTransaction(store, async ({ db }) => db));

  const first = write();
  await nextTurn();
  await nextTurn();
  const second = write();
  vi.advanceTimersByTime(BATCH.waitMs);
  expect(new Set(await Promise.all([first, second])).size).toBe(commits);
});

test('a batch goes at once, and in order, when it is full or the queue has gone', async () => {
  stopTimers();
  for (const queues of [Array<number>(BATCH.most).fill(30), [30, 30, 0]]) {
    const gone: number[] = [];
    await Promise.all(
      queues.map((one, at) => joinBatch(graderWith(one)).then(() => gone.push(at))),
    );
    expect(gone).toEqual([...queues.keys()]);
    expect(vi.getTimerCount()).toBe(0);
  }
});

test('a submission that waits for its batch keeps its time, and is stored if its sender leaves', async () => {
  const { id, cookie } = await server.user();
  const input = { params: CLAMP, body: { code: RIGHT } };
  const [path, { method, headers, body }] = fetchArguments(routes.submitSolution, input);
  const sent = request(server.running.url + path, { method, headers: { ...headers, cookie } });

  const busy = { ...server.grader.status(), waiting: 30 };
  using status = vi.spyOn(server.grader, 'status');
  onTestFinished(() => void (server.clockOffsetMs = 0));
  status.mockImplementationOnce(() => {
    server.clockOffsetMs = 2 * DAY_MS;
    sent.destroy();
    return busy;
  });
  await once(sent.end(body), 'error');

  const stored = server.db.selectFrom('submissions').select('receivedAt').where('userId', '=', id);
  await expect.poll(() => stored.execute()).toHaveLength(1);
  expect((await stored.executeTakeFirstOrThrow()).receivedAt < inDays(1)).toBe(true);
});
