import { FairQueue, type Ticket } from '../pool/fair-queue.ts';
import { walledCommand } from '../pool/walls.ts';
import { HelperProcess } from './helper-process.ts';

export interface HelperLimits {
  /** How many jobs run at once, each in its own process. */
  processes: number;
  /** For one job. */
  cpuMs: number;
  memoryMb: number;
  /** How long a process is kept with nothing to do. */
  idleMs: number;
}

interface Slot {
  process?: HelperProcess;
  isBusy?: boolean;
  idleTimer?: NodeJS.Timeout;
  /** The owner of the last job here, if that job passed a limit. */
  lastKilledBy?: string;
}

/**
 * Reads untrusted input in child processes, behind the same walls as a worker. `script` is a file
 * of `dist/node/` that calls `answerJobs`. A process exists only while there is work for it.
 */
export class Helper<Job extends object> {
  readonly #script: string;
  readonly #limits: HelperLimits;
  readonly #nodeFlags: string[];
  readonly #queue: FairQueue;
  readonly #slots: Slot[];
  #isClosed = false;

  constructor(script: string, limits: HelperLimits, nodeFlags: string[] = []) {
    this.#script = script;
    this.#limits = limits;
    this.#nodeFlags = [`--max-old-space-size=${limits.memoryMb}`, ...nodeFlags];
    this.#queue = new FairQueue(limits.processes);
    this.#slots = Array.from({ length: limits.processes }, () => ({}));
  }

  get waiting(): number {
    return this.#queue.waiting;
  }

  /**
   * Gives nothing if the job took too much time, memory or stack. Owners take turns. If a process is
   * lost through no fault of the job, the job gets one more try.
   */
  run<Result>(job: Job, ticket: Ticket = {}): Promise<Result | undefined> {
    const { owner } = ticket;
    return this.#queue.withTurn(ticket, async () => {
      const slot = this.#freeSlot(owner);
      const attempt = async (): Promise<unknown> =>
        this.#processOf(slot).run(job, this.#limits.cpuMs);
      slot.isBusy = true;
      clearTimeout(slot.idleTimer);
      try {
        const result = await attempt().catch(attempt);
        slot.lastKilledBy = result === undefined ? owner : undefined;
        return result as Result | undefined;
      } finally {
        slot.isBusy = false;
        slot.idleTimer = setTimeout(() => slot.process?.kill(), this.#limits.idleMs).unref();
      }
    });
  }

  /** Jobs still open reject. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#slots.map(({ process }) => process?.kill()));
  }

  /** Someone whose jobs kill processes starts their own next one, and leaves the warm ones alone. */
  #freeSlot(owner: string | undefined): Slot {
    const free = this.#slots.filter(({ isBusy }) => !isBusy);
    return (free.find(({ lastKilledBy }) => owner && lastKilledBy === owner) ??
      free.find(({ process }) => process?.isAlive) ??
      free.find(({ lastKilledBy }) => !lastKilledBy) ??
      free[0]) as Slot;
  }

  #processOf(slot: Slot): HelperProcess {
    if (this.#isClosed) throw new Error(`The helper ${this.#script} is closed.`);
    if (!slot.process?.isAlive) {
      slot.process = new HelperProcess(walledCommand(this.#script, this.#nodeFlags));
    }
    return slot.process;
  }
}
