import { hash } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { addJob } from '../base/jobs/jobs.ts';
import type { Store } from '../base/store.ts';
import { assignmentsOf } from '../classes/assignments/assignments-of.ts';
import type { JobKind } from '../contract/index.ts';
import { compareMarks } from './marks/compare-marks.ts';

const SYNC_EVERY_MS = 60 * 60_000;
/** The pause after a round grows with the marks that it compared, so that a large site stays mostly idle. */
const PAUSE_MS = { least: 500, aColumn: 20, aMark: 0.5, most: 5 * 60_000, afterFailure: 10_000 };
/** Archived classes pile up over the years, and their marks seldom move. */
const ROUNDS_PER_LOOK_AT_ARCHIVED = 10;

/** Adds a job wherever the LMS and we differ, until the returned function is called. */
export function watchCourses(store: Store & { log: Logger }): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const { db, now, log } = store;
  /** By column, what was waiting when we last looked. */
  const seen = new Map<number, string>();

  async function hasJob(kind: JobKind, id: number): Promise<boolean> {
    const jobs = db.selectFrom('jobs').select('id').where('subject', '=', String(id));
    return (await jobs.where('kind', '=', kind).executeTakeFirst()) !== undefined;
  }

  /** Returns the pause that it has earned. */
  async function lookAtMarks(classId: number): Promise<number> {
    let pauseMs = 0;
    const assignments = await assignmentsOf(db, classId);
    const columns = db.selectFrom('ltiColumns').selectAll().where('classId', '=', classId);
    for (const column of await columns.execute()) {
      await setImmediate(undefined, { signal });
      const assignment = assignments.find(({ id }) => id === column.assignmentId);
      const marks = assignment
        ? await compareMarks(db, column, assignment, now().toISOString())
        : [];
      pauseMs += PAUSE_MS.aColumn + marks.length * PAUSE_MS.aMark;
      const waiting = marks
        .filter(({ state }) => state === 'waiting')
        .map(({ subject, score, points }) => [subject, score, points]);
      const digest = hash('sha256', JSON.stringify(waiting));
      const isNews = seen.get(column.id) !== digest;
      seen.set(column.id, digest);
      // A job that is failing keeps its backoff, unless it has something new to send.
      if (waiting.length > 0 && (isNews || !(await hasJob('lms-marks', column.id))))
        await addJob(store, 'lms-marks', column.id);
    }
    return pauseMs;
  }

  async function lookAtCourses(round: number): Promise<number> {
    let pauseMs = PAUSE_MS.least;
    const stale = new Date(now().getTime() - SYNC_EVERY_MS).toISOString();
    const courses = await db
      .selectFrom('ltiCourses')
      .innerJoin('classes', 'classes.id', 'classId')
      .select(['classId', 'archived', 'syncedAt'])
      .execute();
    for (const { classId, archived, syncedAt } of courses) {
      if (!archived || round % ROUNDS_PER_LOOK_AT_ARCHIVED === 0)
        pauseMs += await lookAtMarks(classId);
      if (!archived && (syncedAt ?? '') < stale && !(await hasJob('lms-course', classId)))
        await addJob(store, 'lms-course', classId);
    }
    return Math.min(pauseMs, PAUSE_MS.most);
  }

  async function keepLooking(): Promise<void> {
    for (let round = 0; !signal.aborted; round++) {
      const pauseMs = await lookAtCourses(round).catch((err: unknown) => {
        if (!signal.aborted) log.error({ err }, 'Marks could not be compared with the LMS');
        return PAUSE_MS.afterFailure;
      });
      await sleep(pauseMs, undefined, { ref: false });
    }
  }

  void keepLooking();
  return () => stopping.abort();
}
