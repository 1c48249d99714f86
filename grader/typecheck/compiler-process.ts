import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { packagePath } from '../package-path.ts';
import { supportedNode } from '../supported-node.ts';
import { OVERRUN, type Job } from './jobs.ts';

export interface CompilerLimits {
  /** For one job, not counting the time to load TypeScript and the libraries. */
  cpuMs: number;
  memoryMb: number;
  /** How long the worker is kept with nothing to do. */
  idleMs: number;
}

const DEFAULT_LIMITS: CompilerLimits = { cpuMs: 10_000, memoryMb: 768, idleMs: 300_000 };

/** Ends a worker that gets no CPU at all (a stopped one, say), which is the platform's fault. */
const BACKSTOP_MS = 180_000;

/** Runs jobs one at a time in a child process, which exists only while there is work for it. */
export class CompilerProcess {
  readonly #limits: CompilerLimits;
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(limits: Partial<CompilerLimits> = {}) {
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
  }

  /** `undefined` if the job was past a limit. A worker that dies otherwise gets one more try. */
  run<Result>(job: Job): Promise<Result | undefined> {
    const attempt = (): Promise<Result | undefined> => this.#attempt(job);
    const result = this.#queue.then(() => attempt().catch(attempt));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  async #attempt<Result>(job: Job): Promise<Result | undefined> {
    if (this.#closed) throw new Error('The type checker is closed.');
    clearTimeout(this.#idleTimer);
    const child = (this.#child ??= this.#start());
    // This timer is also what keeps our own process alive while a job runs.
    const backstop = setTimeout(() => child.kill('SIGKILL'), BACKSTOP_MS);
    try {
      return await ask<Result>(child, job);
    } finally {
      clearTimeout(backstop);
      this.#idleTimer = setTimeout(() => void this.#stop(), this.#limits.idleMs).unref();
    }
  }

  #start(): ChildProcess {
    const { cpuMs, memoryMb } = this.#limits;
    const child = fork(packagePath('dist', 'node', 'typecheck-worker.js'), [String(cpuMs)], {
      env: {},
      execPath: supportedNode(),
      execArgv: [`--max-old-space-size=${memoryMb}`],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = undefined;
    };
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    (child.stderr as Socket | null)?.unref();
    return child;
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    child?.ref();
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

async function ask<Result>(child: ChildProcess, job: Job): Promise<Result | undefined> {
  let stderr = '';
  const collect = (chunk: Buffer): void => void (stderr += String(chunk));
  const settled = new AbortController();
  const death = async (): Promise<undefined> => {
    const [code, signal] = await once(child, 'close', settled);
    if (stderr.includes(OVERRUN) || stderr.includes('heap out of memory')) return undefined;
    throw new Error(`The type checker ended (${signal ?? code}). ${stderr}`.trim());
  };
  child.stderr?.on('data', collect);
  // A send fails only if the worker is dead, which `death` reports with the cause.
  child.send(job, () => undefined);
  try {
    return await Promise.race([
      once(child, 'message', settled).then(([result]) => result as Result),
      death(),
    ]);
  } finally {
    settled.abort();
    child.stderr?.off('data', collect);
  }
}
