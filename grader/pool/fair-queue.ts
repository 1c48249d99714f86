export interface Ticket {
  owner?: string;
  background?: boolean;
}

type Line = Map<unknown, (() => void)[]>;

/** Owners take turns, have one job running at most, and go before background work. */
export class FairQueue {
  /**
   * Each by owner, in the order of their turns. Live work with no owner, such as a reference run,
   * is what everyone on that exercise is waiting for.
   */
  readonly #lines: Record<'shared' | 'owned' | 'background', Line> = {
    shared: new Map(),
    owned: new Map(),
    background: new Map(),
  };
  readonly #running = new Set<unknown>();
  #capacity: number;
  #waiting = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get running(): number {
    return this.#running.size;
  }

  get waiting(): number {
    return this.#waiting;
  }

  /** Sets how many jobs run at once. Those already running carry on. */
  resize(capacity: number): void {
    this.#capacity = capacity;
    this.#dispatch();
  }

  async withTurn<T>({ owner, background }: Ticket, work: () => Promise<T>): Promise<T> {
    const key = owner ?? Symbol('no owner');
    const line = this.#lines[background ? 'background' : owner === undefined ? 'shared' : 'owned'];
    await new Promise<void>((start) => {
      line.set(key, [...(line.get(key) ?? []), start]);
      this.#waiting++;
      this.#dispatch();
    });
    try {
      return await work();
    } finally {
      this.#running.delete(key);
      const later = line.get(key);
      if (later && line.delete(key)) line.set(key, later);
      this.#dispatch();
    }
  }

  #dispatch(): void {
    for (const line of Object.values(this.#lines)) {
      for (const [key, jobs] of line) {
        if (this.#running.size >= this.#capacity) return;
        if (this.#running.has(key)) continue;
        this.#running.add(key);
        this.#waiting--;
        jobs.shift()?.();
        if (jobs.length === 0) line.delete(key);
      }
    }
  }
}
