import { WorkerProcess } from './worker-process.ts';

export interface Ticket {
  owner?: string;
  background?: boolean;
}

/** A place for one job at a time. The job keeps it even when it costs its worker, or several. */
export interface Lane {
  /** A live worker: the lane's own, or a new one if that has died. Nothing once the pool has closed. */
  worker(): WorkerProcess | undefined;
}

interface Slot {
  process?: WorkerProcess;
  /** Whose last job here cost a worker. */
  spoiltBy?: string;
}

type Waiter = (slot: Slot) => void;

/** Hands out lanes fairly: owners take turns, hold one lane at most, and go before background work. */
export class Pool {
  readonly size: number;
  readonly #command: string[];
  readonly #slots: Slot[];
  /** Longest idle first: that worker has had the most time to prepare a sandbox. */
  readonly #idle: Slot[];
  /** By owner, in the order of their turns. */
  readonly #queues = {
    live: new Map<unknown, Waiter[]>(),
    background: new Map<unknown, Waiter[]>(),
  };
  readonly #running = new Set<unknown>();
  #isClosed = false;

  constructor(size: number, command: string[]) {
    this.size = size;
    this.#command = command;
    this.#slots = Array.from({ length: size }, () => ({ process: new WorkerProcess(command) }));
    this.#idle = [...this.#slots];
  }

  get busy(): number {
    return this.size - this.#idle.length;
  }

  get waiting(): number {
    return Object.values(this.#queues).flatMap((queue) => [...queue.values()].flat()).length;
  }

  get pids(): number[] {
    return this.#slots.flatMap(({ process }) => (process?.isAlive ? (process.pid ?? []) : []));
  }

  async withLane<T>({ owner, background }: Ticket, work: (lane: Lane) => Promise<T>): Promise<T> {
    const key = owner ?? Symbol('no owner');
    const queue = this.#queues[background ? 'background' : 'live'];
    const slot = await new Promise<Slot>((waiter) => {
      queue.set(key, [...(queue.get(key) ?? []), waiter]);
      this.#dispatch();
    });
    const before = slot.process;
    try {
      return await work({ worker: () => this.#workerOf(slot) });
    } finally {
      slot.spoiltBy = slot.process === before && before?.isAlive ? undefined : owner;
      if (slot.process !== before || !before?.isAlive) this.#workerOf(slot);
      this.#running.delete(key);
      const later = queue.get(key);
      if (later && queue.delete(key)) queue.set(key, later);
      this.#idle.push(slot);
      this.#dispatch();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { process } of this.#slots) process?.kill();
    await Promise.all(this.#slots.map(({ process }) => process?.exited));
  }

  #dispatch(): void {
    for (const queue of Object.values(this.#queues)) {
      for (const [key, waiters] of queue) {
        if (this.#idle.length === 0) return;
        if (this.#running.has(key)) continue;
        this.#running.add(key);
        waiters.shift()?.(this.#takeSlot(key));
        if (waiters.length === 0) queue.delete(key);
      }
    }
  }

  /** Someone whose code kills workers gets their own cold lane back, and leaves the warm ones alone. */
  #takeSlot(owner: unknown): Slot {
    const own = this.#idle.findIndex(({ spoiltBy }) => spoiltBy === owner);
    const index = own === -1 ? this.#idle.findIndex(({ spoiltBy }) => spoiltBy === undefined) : own;
    return this.#idle.splice(Math.max(index, 0), 1)[0] as Slot;
  }

  #workerOf(slot: Slot): WorkerProcess | undefined {
    if (this.#isClosed) return undefined;
    if (!slot.process?.isAlive) slot.process = new WorkerProcess(this.#command);
    return slot.process;
  }
}
