import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;

/** Work that the thread has done without a break. All of it waits for one `pause`, and goes on as one. */
interface Stretch {
  endsAtMs: number;
  pause?: Promise<unknown>;
}

let current: Stretch | undefined;

/**
 * Lets other requests have the thread, if this one has had it for long enough. Every query calls
 * it, so only a long loop that makes none has to.
 */
export async function giveWay(): Promise<void> {
  if (isOverdue()) await (stretch().pause ??= pause());
}

async function pause(): Promise<void> {
  // Asked for while a request is being read, the first comes before any other is looked for.
  await nextTurn();
  await nextTurn();
  stretch();
}

function isOverdue(): boolean {
  return performance.now() > stretch().endsAtMs;
}

/** It starts with the first call, and ends when no promise is left to settle. */
function stretch(): Stretch {
  if (!current) process.nextTick(() => (current = undefined));
  return (current ??= { endsAtMs: performance.now() + SLICE_MS });
}

/** `items.map`, for a list that may be too long to go through at one stretch. */
export async function mapGivingWay<T, U>(items: Iterable<T>, change: (item: T) => U): Promise<U[]> {
  const changed: U[] = [];
  for (const item of items) {
    changed.push(change(item));
    if (isOverdue()) await giveWay();
  }
  return changed;
}

/** `items.filter`, likewise. */
export async function filterGivingWay<T>(items: T[], isKept: (item: T) => boolean): Promise<T[]> {
  const kept = await mapGivingWay(items, isKept);
  return items.filter((_, at) => kept[at]);
}

/** `items.toSorted`. Merging runs that are already in order takes few comparisons. */
export async function sortGivingWay<T>(items: T[], compare: (a: T, b: T) => number): Promise<T[]> {
  const runs = await mapGivingWay(slicesOf(items, 2500), (run) => run.sort(compare));
  return runs.flat().sort(compare);
}

/** The items, so many at a time. */
export function slicesOf<T>(items: T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}
