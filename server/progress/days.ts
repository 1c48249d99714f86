import type { Streak } from '../contract/index.ts';

const DAY_MS = 86_400_000;

/** Gives a function from an instant to its calendar day in the zone, such as `2026-03-29`. */
export function dayIn(timeZone: string): (instant: Date | number) => string {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  return (instant) => {
    const parts = Object.fromEntries(format.formatToParts(instant).map((p) => [p.type, p.value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  };
}

/** Calendar arithmetic, in which a day of 23 or 25 hours is a day like any other. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** `days` are distinct and in order. A streak is alive until a whole day has been missed. */
export function streakOf(days: string[], today: string): Streak {
  let [run, longest, last] = [0, 0, ''];
  for (const day of days) {
    run = addDays(day, -1) === last ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = day;
  }
  return { current: last >= addDays(today, -1) ? run : 0, longest, includesToday: last >= today };
}
