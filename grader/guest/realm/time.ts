import { Clock } from './clock.ts';
import { makeSpyable } from './spyable.ts';

/** Every test file starts at this instant, so that a verdict never depends on the day. */
const EPOCH_MS = Date.UTC(2026, 0, 1, 12);

/** Past this many reads at one instant, code is polling the clock, and each read takes time. */
const FREE_READS = 1000;
const READ_MS = 1 / 16;

export const virtualClock = new Clock();

/** What `Date` and `performance` read. The fake timers swap them. */
export const timeSources = { elapsedMs: readElapsedMs, dateMs: readDateMs };

let reads = 0;
let lastReadAt = 0;

export function restartTime(): void {
  virtualClock.cancelAll();
  virtualClock.now = reads = lastReadAt = 0;
}

export function readElapsedMs(): number {
  reads = virtualClock.now === lastReadAt ? reads + 1 : 0;
  if (reads > FREE_READS) virtualClock.now += READ_MS;
  return (lastReadAt = virtualClock.now);
}

export function readDateMs(): number {
  return EPOCH_MS + Math.floor(readElapsedMs());
}

export function createPerformance(): object {
  return makeSpyable({ timeOrigin: EPOCH_MS }, { now: () => timeSources.elapsedMs() });
}

/** A `Date` that differs from the native one only in where the present comes from. */
export function createDate(Native: DateConstructor): unknown {
  function VirtualDate(...args: [] | [number]): unknown {
    if (!new.target) return new Native(timeSources.dateMs()).toString();
    return Reflect.construct(Native, args.length > 0 ? args : [timeSources.dateMs()], new.target);
  }
  Object.defineProperties(VirtualDate, {
    name: { value: 'Date' },
    prototype: { value: Native.prototype },
    parse: { value: Native.parse },
    UTC: { value: Native.UTC },
  });
  Native.prototype.constructor = VirtualDate;
  return makeSpyable(VirtualDate, { now: () => timeSources.dateMs() });
}

/** Given no date, a format shows the present, which it would otherwise take from the real clock. */
export function adaptDateFormats({ prototype }: typeof Intl.DateTimeFormat): void {
  const { formatToParts } = prototype;
  const { get } = Object.getOwnPropertyDescriptor(prototype, 'format') as PropertyDescriptor;
  prototype.formatToParts = function (date = timeSources.dateMs()) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(prototype, 'format', {
    get(this: Intl.DateTimeFormat) {
      const format = get?.call(this) as Intl.DateTimeFormat['format'];
      return (date = timeSources.dateMs()): string => format(date);
    },
  });
}
