import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { getDefaultHighWaterMark, setDefaultHighWaterMark } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { parseOften } from '../schemas/parse-often.ts';
import { eventsSchema } from '../worker/events.ts';
import { type Job, READ_NOW_FD, type VersionSource, type WorkerEvent } from '../worker/protocol.ts';
import { toLine } from '../worker/json-line.ts';
import { type Usage, usageOf } from './process-usage.ts';

/** Why a worker stopped in the middle of a job. `lost` is never the submission's doing. */
export type Ending = 'done' | 'cpu' | 'memory' | 'crash' | 'lost';

export interface Watcher {
  readonly isInStep: boolean;
  onEvent(event: WorkerEvent): void;
  /** Whether the process, having used this much in all, is past a limit. */
  isOver(usage: Usage): 'cpu' | 'memory' | undefined;
}

/** Most jobs are over before the first look, and none can be far past a limit by then. */
const POLL_MS = { first: 50, later: 25 };
/** A worker that makes no progress and uses no CPU for this long has been stopped or starved. */
const STALL_MS = 30_000;
/** A worker that has not taken up a job after this long is stuck, however busy it looks. */
const START_MS = 120_000;
const MAX_VERSIONS = 64;

/** What V8 and oxc raise against themselves. Any other signal comes from outside. */
export const CRASH_SIGNALS = ['SIGABRT', 'SIGSEGV', 'SIGBUS', 'SIGILL', 'SIGTRAP'];
const OUT_OF_MEMORY =
  /out of memory|is_heap_oom|invalid (array|table) (length|size)|invalid size error|bad_alloc|allocation (of \d+ bytes )?failed/i;

/** One child process. Its limits are enforced from here, since code in an isolate cannot always be interrupted. */
export class WorkerProcess {
  readonly exited: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  /** The keys of the versions that it holds. */
  readonly #versions = new LRUCache<string, string>({ max: MAX_VERSIONS });
  #isAlive = true;
  #stderr = '';
  #unread = '';
  #job: { watcher: Watcher; end(ending: Ending): void } | undefined;

  constructor(command: string[]) {
    this.#child = spawnUnbuffered(command);
    this.#child.stderr.on(
      'data',
      (chunk) => (this.#stderr = (this.#stderr + String(chunk)).slice(-20_000)),
    );
    // A failed start or write is followed by `close`, which ends the job.
    this.#child.on('error', () => undefined).stdin.on('error', () => undefined);
    const { stdout, stdio } = this.#child;
    stdout.setEncoding('utf8').on('data', (chunk: string) => this.#read(chunk));
    stdio[READ_NOW_FD]?.on('error', () => undefined).on('data', () => stdout.resume());
    this.#child.on('exit', () => stdout.resume());
    this.exited = new Promise((resolve) => {
      this.#child.on('close', (_code, signal) => {
        const crashed = CRASH_SIGNALS.includes(signal ?? '');
        this.kill(!crashed ? 'lost' : OUT_OF_MEMORY.test(this.#stderr) ? 'memory' : 'crash');
        resolve();
      });
    });
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** The end of what it wrote to stderr: why it died, if it knew. */
  get stderr(): string {
    return this.#stderr.trim().slice(-2000);
  }

  run(job: Job, version: VersionSource, watcher: Watcher): Promise<Ending> {
    this.#child.stdin.write(toLine({ ...job, ...this.#share(job.versionKey, version) }));
    this.#child.stdout.pause();
    return new Promise((resolve) => {
      const stopWatching = this.#watch(watcher);
      this.#job = {
        watcher,
        end: (ending) => {
          stopWatching();
          this.#job = undefined;
          resolve(ending);
        },
      };
    });
  }

  kill(ending: Ending = 'lost'): void {
    this.#isAlive = false;
    this.#child.kill('SIGKILL');
    this.#job?.end(ending);
  }

  #share(key: string, version: VersionSource): Pick<Job, 'version' | 'forget'> {
    if (this.#versions.get(key)) return {};
    const forget = this.#versions.size === MAX_VERSIONS ? this.#versions.pop() : undefined;
    this.#versions.set(key, key);
    return { version, forget };
  }

  #read(chunk: string): void {
    const lines = (this.#unread + chunk).split('\n');
    this.#unread = lines.pop() as string;
    try {
      const events = lines.flatMap((line): unknown => JSON.parse(line));
      for (const event of parseOften(eventsSchema, events)) {
        this.#job?.watcher.onEvent(event);
        if (event.type === 'done') this.#job?.end('done');
        if (event.type === 'out-of-memory') this.kill('memory');
      }
    } catch (error) {
      this.#stderr += String(error);
      this.kill();
    }
  }

  #watch(watcher: Watcher): () => void {
    const startBy = performance.now() + START_MS;
    let last = { cpuMs: -1, at: performance.now() };
    const look = async (): Promise<void> => {
      timer = setTimeout(look, POLL_MS.later);
      this.#child.stdout.resume();
      const usage = await usageOf(this.#child.pid ?? -1);
      // Read the steps begun before that usage, or an earlier one would be charged for them.
      await setImmediate();
      if (this.#job?.watcher !== watcher) return;
      if (usage && usage.cpuMs !== last.cpuMs) last = { cpuMs: usage.cpuMs, at: performance.now() };
      const over = usage && watcher.isOver(usage);
      const deadline = Math.min(last.at + STALL_MS, watcher.isInStep ? Infinity : startBy);
      if (over || performance.now() > deadline) this.kill(over);
    };
    let timer = setTimeout(look, POLL_MS.first);
    return () => clearTimeout(timer);
  }
}

/** A paused stream goes on reading until its buffer is full, and `spawn` has no option for the size. */
function spawnUnbuffered([program = '', ...args]: string[]): ChildProcessWithoutNullStreams {
  const usual = getDefaultHighWaterMark(false);
  setDefaultHighWaterMark(false, 1);
  try {
    return spawn(program, args, { env: {}, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
  } finally {
    setDefaultHighWaterMark(false, usual);
  }
}
