import type { Clock } from './clock.ts';
import { harden } from './harden.ts';
import { virtualClock } from './time.ts';

type Callback = (...args: unknown[]) => void;

/** A turn of the loop takes some time, or a chain of immediates would starve every timer. */
const IMMEDIATE_MS = 1 / 64;

let lastId = 0;

/** What Node's timer functions return. */
class Timeout {
  #id: number;
  #restart: () => void;
  #ref = true;

  constructor(id: number, restart: () => void) {
    this.#id = id;
    this.#restart = restart;
  }
  ref(): this {
    this.#ref = true;
    return this;
  }
  unref(): this {
    this.#ref = false;
    return this;
  }
  hasRef(): boolean {
    return this.#ref;
  }
  refresh(): this {
    this.#restart();
    return this;
  }
  [Symbol.toPrimitive](): number {
    return this.#id;
  }
}

/** Node rounds a short delay up to 1 ms. Vitest's fake timers, for which `exact` is set, do not. */
export function timerFunctions(clock: Clock, exact = false): Record<string, unknown> {
  const start = (
    callback: Callback,
    delayMs: number,
    args: unknown[],
    repeatMs?: number,
  ): Timeout => {
    if (typeof callback !== 'function')
      throw new TypeError('The "callback" argument must be of type function.');
    const id = ++lastId;
    const restart = (): void =>
      clock.schedule({
        id,
        callback: () => callback(...args),
        repeatMs,
        dueAt: clock.now + delayMs,
      });
    restart();
    return new (harden(Timeout))(id, restart);
  };
  const delay = (ms: unknown, shortest: number): number =>
    Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Math.trunc(Number(ms)) : shortest;
  const clear = (timer: unknown): void => clock.cancel(Number(timer));

  return {
    setTimeout: (callback: Callback, ms?: number, ...args: unknown[]) =>
      start(callback, delay(ms, exact ? 0 : 1), args),
    setInterval: (callback: Callback, ms?: number, ...args: unknown[]) =>
      start(callback, delay(ms, 1), args, delay(ms, 1)),
    setImmediate: (callback: Callback, ...args: unknown[]) =>
      start(callback, exact ? 0 : IMMEDIATE_MS, args),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

/** Real as opposed to fake: they run on the virtual clock. */
export const realTimers = timerFunctions(virtualClock);
