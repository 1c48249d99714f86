import { Printers } from './printers.ts';
import type { Line, Step, WorkerEvent } from './protocol.ts';

/** For the module as it loads, for each test, and for a whole job. */
const MAX_OUTPUT_CHARS = { step: 16_000, job: 128_000 };
const CUT_NOTE = '\n… (output cut here)\n';

/** To ask the system is dear, so for this long after it has answered, all time counts as CPU time. */
const READING_LASTS_MS = 2;
const MEMORY_LASTS_MS = 50;

/** Tells the pool how one job is going. */
export class Reporter {
  readonly #deliver: (events: WorkerEvent[]) => void;
  #batch: WorkerEvent[] = [];
  #printers = new Printers();
  #stepRoom = 0;
  #jobRoom = MAX_OUTPUT_CHARS.job;

  constructor(deliver: (events: WorkerEvent[]) => void) {
    this.#deliver = deliver;
  }

  /** Held until the next `send`, so that a test costs one write. */
  add(event: WorkerEvent): void {
    this.#batch.push(event);
  }

  send(event: WorkerEvent): void {
    this.#deliver([...this.#batch.splice(0), event]);
  }

  begin(step: Step): void {
    this.#printers = new Printers();
    this.#stepRoom = Math.max(1, Math.min(MAX_OUTPUT_CHARS.step, this.#jobRoom));
    this.send({ type: 'step', step, atCpuMs: cpuMs() });
  }

  done(): void {
    this.send({ type: 'done', atCpuMs: cpuMs() });
  }

  /** Whether the guest should format its next text: to print it, or just to have it weighed. */
  wantsText(): boolean {
    return this.#stepRoom > 0 || this.#printers.takesSample();
  }

  /** Sent at once, so that what an endless loop printed is not lost with its worker. */
  print(text: string, stack: string, locate: (stack: string) => Line | undefined): void {
    const hadRoom = this.#stepRoom > 0;
    this.#printers.add(stack, text.length);
    if (hadRoom) {
      const fits = text.length < this.#stepRoom;
      this.send({
        type: 'output',
        text: fits ? text : text.slice(0, this.#stepRoom - 1) + CUT_NOTE,
      });
      this.#jobRoom -= Math.min(text.length, this.#stepRoom);
      this.#stepRoom -= text.length;
    }
    if (this.#stepRoom <= 0 && (hadRoom || this.#printers.isDue))
      this.send({ type: 'flood', place: this.#printers.busiest(locate) });
  }
}

let memory = { mb: 0, atMs: -Infinity };

/** What the process holds. The limit that counts from it has far more slack than a reading this old. */
export function memoryMb(): number {
  const atMs = performance.now();
  if (atMs - memory.atMs > MEMORY_LASTS_MS)
    memory = { mb: process.memoryUsage.rss() / 2 ** 20, atMs };
  return memory.mb;
}

let reading = { cpuMs: 0, atMs: -Infinity };

/** The CPU time that the process has used. */
export function cpuMs(): number {
  const atMs = performance.now();
  if (atMs - reading.atMs > READING_LASTS_MS) {
    const { user, system } = process.cpuUsage();
    reading = { cpuMs: (user + system) / 1000, atMs };
  }
  return reading.cpuMs + atMs - reading.atMs;
}
