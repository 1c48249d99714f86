import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { Logger } from 'pino';
import { lookup, precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import { JOB_KINDS, type JobKind } from '../../contract/index.ts';
import { describeError } from '../log.ts';
import type { Store } from '../store.ts';

/** Looking is cheap, and also finds what a command has added from another process. */
const LOOK_MS = 200;
const RETRY_MS = { first: 5000, longest: 60 * 60_000 };

export type Job = Selectable<Tables['jobs']>;

/**
 * Does a job, or a small step of it, and throws to be tried again later. A stop can come between its
 * last write and our note of it, so it must be safe to repeat. Once `signal` aborts, it stores nothing.
 */
export type JobStep = (job: Job, signal: AbortSignal) => Promise<'done' | 'more'>;

const dueJobs = precompiled((db, { kind, time }: { kind: JobKind; time: string }) =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where('kind', '=', kind)
    .where('dueAt', '<=', time)
    .orderBy('id'),
);

const dueKinds = lookup((db, { time }: { time: string }) =>
  db.selectFrom('jobs').select('kind').distinct().where('dueAt', '<=', time),
);

/** Works through stored jobs until the returned function is called. No kind waits for another. */
export function runJobs(
  { db, now, log }: Store & { log: Logger },
  steps: Record<JobKind, JobStep>,
): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const inMs = (ms: number): string => new Date(now().getTime() + ms).toISOString();
  let nextLook: Promise<Pick<Job, 'kind'>[]> | undefined;

  async function work(kind: JobKind): Promise<void> {
    // Whatever made a job fail, or lost an attempt, a restart may have cured it. Other waits are meant.
    await db
      .updateTable('jobs')
      .set({ dueAt: inMs(0) })
      .where('kind', '=', kind)
      .$if(kind !== 'lost-attempt', (jobs) => jobs.where('failures', '>', 0))
      .execute();
    while (!signal.aborted) {
      const due = await dueJobs(db, { kind, time: inMs(0) });
      // A step of each in turn, so that a small job doesn't wait for a large one.
      for (const job of due) {
        await takeStep(job, steps[kind]);
        // SQLite is synchronous: without this, no request would be served in between.
        await setImmediate(undefined, { signal });
      }
      if (due.length === 0) await untilDue(kind);
    }
  }

  /** All the idle kinds share each look. */
  async function untilDue(kind: JobKind): Promise<void> {
    for (;;) {
      nextLook ??= sleep(LOOK_MS, undefined, { signal })
        .then(() => dueKinds(db, { time: inMs(0) }))
        .finally(() => (nextLook = undefined));
      if ((await nextLook).some((due) => due.kind === kind)) return;
    }
  }

  async function takeStep(job: Job, step: JobStep): Promise<void> {
    const { id, kind, subject, failures } = job;
    const update = db.updateTable('jobs').where('id', '=', id);
    try {
      const outcome = await step(job, signal);
      if (outcome === 'done') await db.deleteFrom('jobs').where('id', '=', id).execute();
      else if (failures > 0) await update.set({ failures: 0, lastError: null }).execute();
    } catch (err) {
      signal.throwIfAborted();
      log.error({ kind, subject, err }, 'A job failed');
      const dueAt = inMs(Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest));
      await update.set({ dueAt, failures: failures + 1, lastError: describeError(err) }).execute();
    }
  }

  /** On a full disk, not even a failure can be noted. */
  async function keepWorking(kind: JobKind): Promise<void> {
    while (!signal.aborted) {
      await work(kind).catch(async (err: unknown) => {
        if (signal.aborted) return;
        log.error({ kind, err }, 'Jobs are held up');
        await sleep(RETRY_MS.first, undefined, { ref: false });
      });
    }
  }

  for (const kind of JOB_KINDS) void keepWorking(kind);
  return () => stopping.abort();
}
