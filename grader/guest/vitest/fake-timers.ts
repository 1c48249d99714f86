// Vitest's fake timers. The library fakes a stand-in for `globalThis`, and the real globals then
// forward to that: its own functions carry the clock, which learner code must not reach.
import type { Clock, Config } from '@sinonjs/fake-timers';
import { loadChunk } from '../chunk-loader.ts';
import type * as Library from '../chunks/fake-timers.ts';
import { harden } from '../realm/harden.ts';
import { createDate, createPerformance, formatClock, readDateMs } from '../realm/time.ts';
import { realTimers } from '../realm/timers.ts';
import { Stubs } from './stubs.ts';

type Time = number | string | Date;

const DEFAULTS = { loopLimit: 10_000, shouldClearNativeTimers: true };
const NEVER_BY_DEFAULT = ['nextTick', 'queueMicrotask'] as const;
const TICK_MODES = { manual: 'manual', nextTimerAsync: 'nextAsync', interval: 'interval' } as const;

const stubs = new Stubs();
let installed: Clock | undefined;
/** What `setSystemTime` was given, if the date alone is faked. */
let fixedDate: Date | undefined;

function useFakeTimers({ toFake, toNotFake, ...options }: Config = {}): void {
  if (toFake?.includes('nextTick')) throw new Error('process.nextTick cannot be mocked.');
  const chosen = {
    ...(toFake && { toFake }),
    ...((toNotFake ?? !toFake) && { toNotFake: [...(toNotFake ?? []), ...NEVER_BY_DEFAULT] }),
  };
  install({ now: fixedDate ?? Date.now(), ...DEFAULTS, ...options, ...chosen });
}

function install(config: Config): void {
  useRealTimers();
  const standIn: Record<string, unknown> = {
    ...realTimers,
    queueMicrotask,
    Promise,
    Date: class extends Date {
      static override now = readDateMs;
    },
    Intl: { DateTimeFormat: Object },
    performance: { now: readDateMs },
  };
  const { withGlobal } = loadChunk<typeof Library>('fake-timers');
  const clock = withGlobal(standIn).install({ ...config, ignoreMissingTimers: true });
  installed = clock;
  for (const name of clock.methods ?? []) {
    if (name === 'Intl') formatClock.read = () => clock.now;
    else if (name in standIn) stubs.replace(name, harden(faceOf(name, standIn, clock)));
  }
}

function faceOf(name: string, standIn: Record<string, unknown>, clock: Clock): unknown {
  if (name === 'Date') return createDate(() => clock.now);
  if (name === 'performance') {
    const fake = standIn.performance as typeof performance;
    return createPerformance(() => fake.now(), clock.now);
  }
  const fake = standIn[name] as (...args: unknown[]) => unknown;
  return (...args: unknown[]) => fake(...args);
}

export function useRealTimers(): void {
  installed?.uninstall();
  installed = fixedDate = undefined;
  stubs.restore();
  formatClock.read = readDateMs;
}

function setSystemTime(time: Time = readDateMs()): void {
  const date = new Date(time);
  const isDateAlone = !isFakeTimers();
  if (installed) installed.setSystemTime(date);
  else install({ now: date, toFake: ['Date'] });
  if (isDateAlone) fixedDate = date;
}

function isFakeTimers(): boolean {
  return installed !== undefined && fixedDate === undefined;
}

function clock(): Clock {
  if (installed && isFakeTimers()) return installed;
  throw new Error('The timers are not mocked. Call vi.useFakeTimers() first.');
}

/** For code that waits, whether or not the timers are fake. */
export function advanceIfFake(ms: number): void {
  if (isFakeTimers()) clock().tick(ms);
}

/** The members of `vi` that are about time. */
export const timerControls = (): Record<string, (...args: never[]) => unknown> => ({
  useFakeTimers,
  useRealTimers,
  setSystemTime,
  isFakeTimers,
  getRealSystemTime: readDateMs,
  getMockedSystemTime: () => fixedDate ?? (installed ? new Date(installed.now) : null),
  getTimerCount: () => clock().countTimers(),
  clearAllTimers: () => (isFakeTimers() ? clock().reset() : undefined),
  runAllTicks: () => clock().runMicrotasks(),
  runAllTimers: () => void clock().runAll(),
  runAllTimersAsync: async () => void (await clock().runAllAsync()),
  runOnlyPendingTimers: () => void clock().runToLast(),
  runOnlyPendingTimersAsync: async () => void (await clock().runToLastAsync()),
  advanceTimersByTime: (ms: number) => void clock().tick(ms),
  advanceTimersByTimeAsync: async (ms: number) => void (await clock().tickAsync(ms)),
  advanceTimersToNextFrame: () => void clock().runToFrame(),
  // The tick runs the other timers that are due at the same instant.
  advanceTimersToNextTimer(): void {
    clock().next();
    clock().tick(0);
  },
  async advanceTimersToNextTimerAsync(): Promise<void> {
    await clock().nextAsync();
    clock().tick(0);
  },
  setTimerTickMode(mode: keyof typeof TICK_MODES, delta?: number): void {
    if (!Object.hasOwn(TICK_MODES, mode)) throw new Error(`Invalid tick mode: ${mode}`);
    clock().setTickMode({ mode: TICK_MODES[mode], delta });
  },
});
