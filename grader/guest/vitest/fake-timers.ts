// Vitest's fake timers: a second clock, which only the test moves.
import { Clock } from '../realm/clock.ts';
import { harden } from '../realm/harden.ts';
import { backingOf } from '../realm/spyable.ts';
import { readDateMs, readElapsedMs, timeSources } from '../realm/time.ts';
import { realTimers, timerFunctions } from '../realm/timers.ts';

const LOOP_LIMIT = 10_000;

let fake: Clock | undefined;
let originMs = 0;

function useFakeTimers(options: { now?: number | Date | string; toFake?: string[] } = {}): void {
  originMs = new Date(options.now ?? timeSources.dateMs()).getTime();
  useRealTimers();
  const clock = (fake = new Clock());
  const wanted = (name: string): boolean => options.toFake?.includes(name) ?? true;
  const functions = Object.entries(timerFunctions(clock, true)).filter(([name]) => wanted(name));
  Object.assign(backingOf(globalThis), harden(Object.fromEntries(functions)));
  if (wanted('Date')) timeSources.dateMs = () => originMs + Math.floor(clock.now);
  if (wanted('performance')) timeSources.elapsedMs = () => clock.now;
}

export function useRealTimers(): void {
  if (fake) Object.assign(backingOf(globalThis), harden(realTimers));
  fake = undefined;
  Object.assign(timeSources, { dateMs: readDateMs, elapsedMs: readElapsedMs });
}

function setSystemTime(time: number | Date | string): void {
  const dateMs = new Date(time).getTime();
  if (fake) originMs = dateMs - Math.floor(fake.now);
  else timeSources.dateMs = () => dateMs;
}

function fakeClock(): Clock {
  if (!fake) throw new Error('The timers are not mocked. Call vi.useFakeTimers() first.');
  return fake;
}

/** A way to move the clock. It yields wherever the async form lets promises settle. */
type Advance = (clock: Clock, amount: number) => Generator<void>;

function* until(clock: Clock, time: number): Generator<void> {
  for (yield; (clock.nextDueAt() ?? Infinity) <= time; yield) clock.runNextTimer();
  clock.moveTo(time);
}

const ADVANCES: Record<string, Advance> = {
  advanceTimersByTime: (clock, ms) => until(clock, clock.now + ms),
  runOnlyPendingTimers: (clock) => until(clock, clock.lastDueAt() ?? clock.now),
  *advanceTimersToNextTimer(clock, steps = 1) {
    yield;
    for (let step = 0; step < steps; step++) yield* until(clock, clock.nextDueAt() ?? clock.now);
  },
  *runAllTimers(clock) {
    let count = 0;
    for (yield; clock.timerCount > 0; yield) {
      if (count++ === LOOP_LIMIT)
        throw new Error(`Aborting after running ${LOOP_LIMIT} timers, assuming an infinite loop!`);
      clock.runNextTimer();
    }
  },
};

/** Resolves after the microtasks have drained and the virtual timers due within `ms` have run. */
export function nextTurn(ms = 0): Promise<void> {
  const schedule = realTimers[ms > 0 ? 'setTimeout' : 'setImmediate'] as (
    callback: () => void,
    ms: number,
  ) => void;
  return new Promise((resolve) => schedule(() => resolve(), ms));
}

export const fakeTimers: Record<string, (...args: never[]) => unknown> = {
  useFakeTimers,
  useRealTimers,
  setSystemTime,
  isFakeTimers: () => fake !== undefined,
  getTimerCount: () => fakeClock().timerCount,
  clearAllTimers: () => fake?.cancelAll(),
  getRealSystemTime: readDateMs,
  getMockedSystemTime: () => (timeSources.dateMs === readDateMs ? null : new Date()),
};

for (const [name, advance] of Object.entries(ADVANCES)) {
  fakeTimers[name] = (amount: number) => void [...advance(fakeClock(), amount)];
  fakeTimers[`${name}Async`] = async (amount: number) => {
    for (const steps = advance(fakeClock(), amount); !steps.next().done;) await nextTurn();
  };
}
