// A worker process: takes jobs one at a time, and readies the next sandbox while it has none.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';
import type { Profile, Sandbox } from '../isolate/sandbox.ts';
import { Spares } from '../isolate/spares.ts';
import { type Job, READ_NOW_FD, type WorkerEvent } from './protocol.ts';
import { rehearse } from './rehearsal.ts';
import { Reporter } from './reporter.ts';
import { runJob } from './run-job.ts';
import { toLine } from './json-line.ts';
import { Version } from './version.ts';

/** A rehearsal costs more CPU than it saves, so it waits for a sign that there is CPU to spare. */
const IDLE_MS = 15;
const ENDINGS = ['done', 'out-of-memory'];
/** What can wait unread in a pipe, on any system. */
const PIPE_CHARS = 4096;
const USUAL_PROFILE: Profile = { memoryMb: 128, chunks: [] };

const spares = new Spares();
const versions = new Map<string, Version>();
let idleTimer: NodeJS.Timeout | undefined;
let wasIdle = false;

process.env.TZ = 'UTC';
// Room for LangChain, or a full collection adds half to some of its verdicts. Set here, it holds for
// the isolates alone, and the worker's own heap stays small.
setFlagsFromString('--initial-old-space-size=40');
// Ctrl-C reaches the whole process group, and the server may still want to finish its jobs.
process.on('SIGINT', () => undefined);

createInterface({ input: process.stdin }).on('line', (line) => takeJob(JSON.parse(line) as Job));
whenIdle(prepare(USUAL_PROFILE), IDLE_MS);

function takeJob(job: Job): void {
  clearTimeout(idleTimer);
  if (job.forget) versions.delete(job.forget);
  if (job.version) versions.set(job.versionKey, new Version(job.version));
  const version = versions.get(job.versionKey) as Version;
  const { profile } = version;

  const sandbox = spares.take(profile);
  report(job, version, sandbox);
  wasIdle = false;

  if (sandbox.isOutOfMemory) return;
  sandbox.dispose();
  spares.restock(profile);
  whenIdle(prepare(profile, version), IDLE_MS);
}

function report(job: Job, version: Version, sandbox: Sandbox): void {
  const reporter = new Reporter(eventWriter());
  try {
    runJob({ job, version, sandbox, reporter });
    reporter.done();
  } catch (error) {
    if (!sandbox.isOutOfMemory) throw error;
    reporter.send({ type: 'out-of-memory' });
  }
}

/** The next job is most often for the same version as the last. */
function* prepare(profile: Profile, version?: Version): Generator<void> {
  wasIdle = true;
  const spare = spares.restock(profile);
  yield* rehearse(spare, profile);
  for (const script of version?.cachedScripts ?? []) spare.compile(script);
}

/** Takes the steps one by one, until a job arrives. */
function whenIdle(steps: Generator<void>, delayMs: number): void {
  idleTimer = setTimeout(() => steps.next().done || whenIdle(steps, 1), delayMs).unref();
}

/** Its writes block: once untrusted code runs, the event loop may never turn again. */
function eventWriter(): (events: WorkerEvent[]) => void {
  // With CPU to spare, the pool may as well read from the start, while the job runs.
  let room = wasIdle ? 1 : PIPE_CHARS;
  return (events) => {
    const line = toLine(events);
    const isLast = ENDINGS.includes(events.at(-1)?.type ?? '');
    if (room > 0 && (isLast || line.length >= room)) writeFileSync(READ_NOW_FD, '.');
    room -= line.length;
    writeFileSync(1, line);
  };
}
