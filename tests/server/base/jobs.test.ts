import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../db/open-database.ts';
import { addJob, countJobs } from '../../../server/base/jobs/jobs.ts';
import { type JobStep, runJobs } from '../../../server/base/jobs/run-jobs.ts';
import { createLog } from '../../../server/base/log.ts';
import { inTransaction } from '../../../server/base/store.ts';
import { JOB_KINDS } from '../../../server/contract/index.ts';
import { temporaryFolder } from '../../support/folders.ts';

function sampleSite() {
  const db = openDatabase(join(temporaryFolder(), 'jobs.db'));
  onTestFinished(() => db.destroy());
  const clock = { ms: 0 };
  const logs: string[] = [];
  const log = createLog('error', 'text', { write: (line) => logs.push(line) });
  const store = { db, log, now: () => new Date(clock.ms) };
  const jobs = () => db.selectFrom('jobs').selectAll().execute();
  function run(step: JobStep) {
    const stop = runJobs(store, Object.fromEntries(JOB_KINDS.map((kind) => [kind, step])) as never);
    onTestFinished(stop);
    return stop;
  }
  return { store, clock, logs, jobs, run };
}

test('a job is stored only if its transaction is', async () => {
  const { store, jobs } = sampleSite();
  const failing = inTransaction(store, async (store) => {
    await addJob(store, 'regrade', 1);
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  expect(await jobs()).toEqual([]);
});

test('jobs of a kind take their steps in turn, and one that hangs holds up no other kind', async () => {
  const { store, jobs, run } = sampleSite();
  const left: Record<string, number> = { long: 3, short: 1 };
  const order: string[] = [];
  await addJob(store, 'lost-attempt', 'hangs');
  for (const subject of Object.keys(left)) await addJob(store, 'regrade', subject);
  run(async ({ subject }) => {
    if (subject === 'hangs') await new Promise(() => {});
    order.push(subject);
    return --left[subject]! > 0 ? 'more' : 'done';
  });
  await expect.poll(jobs).toHaveLength(1);
  expect(order).toEqual(['long', 'short', 'long', 'long']);
});

test('a job that is added again while it runs, runs again', async () => {
  const { store, jobs, run } = sampleSite();
  await addJob(store, 'regrade', 1);
  const step = vi.fn<JobStep>().mockResolvedValue('done');
  run(step.mockImplementationOnce(() => addJob(store, 'regrade', 1).then(() => 'done')));
  await expect.poll(jobs).toEqual([]);
  expect(step).toHaveBeenCalledTimes(2);
});

test('a failure is shown, and waits twice as long each time, up to an hour, or for a restart', async () => {
  const { store, clock, jobs, run } = sampleSite();
  await addJob(store, 'regrade', 1);
  const stop = run(() => Promise.reject(new Error('No room')));
  async function waitAfter(failures: number) {
    await expect.poll(jobs).toMatchObject([{ failures }]);
    return Date.parse((await jobs())[0]!.dueAt) - clock.ms;
  }
  expect(await waitAfter(1)).toBe(5000);
  clock.ms += 5000;
  expect(await waitAfter(2)).toBe(10_000);
  await store.db.updateTable('jobs').set({ failures: 20 }).execute();
  clock.ms += 10_000;
  expect(await waitAfter(21)).toBe(3_600_000);
  await addJob(store, 'regrade', 2, { delayMs: 1000 });
  expect(await countJobs(store.db)).toContainEqual({
    kind: 'regrade',
    waiting: 2,
    retrying: 1,
    lastError: 'Error: No room',
  });

  stop();
  run(async () => 'done');
  // The one that has not failed keeps its wait.
  await expect.poll(jobs).toMatchObject([{ subject: '2' }]);
  clock.ms += 1000;
  await expect.poll(jobs).toEqual([]);
});

test('jobs go on once a disk that took no write has room again', async () => {
  const { store, logs, jobs, run } = sampleSite();
  await addJob(store, 'regrade', 1);
  await sql`pragma query_only = on`.execute(store.db);
  run(async () => 'done');
  await expect.poll(() => logs.join()).toContain('Jobs are held up');
  await sql`pragma query_only = off`.execute(store.db);
  await expect.poll(jobs).toEqual([]);
});
