// Only once a test has failed, to find the line behind it and whether a loop gets anywhere. The worker
// has then added calls of these to the learner's code (worker/watch/instrument.ts).
import { forgetDecisions, holds, left, right, seen } from './decisions.ts';
import { hasDoubled, Loop } from './loop.ts';

/**
 * Told how often a place has been reached, and whether it is a loop that goes round in circles. It
 * answers whether to stop the code there.
 */
export type Report = (site: number, count: number, isCircling?: boolean) => boolean;

/** Stands for a site, once every promise has been waited for. */
const NOWHERE = -1;

let report: Report | undefined;
let counts: number[] = [];
let isStopped = false;
const unawaited = new Map<unknown, number>();

export function watchAnswer(onReport: Report): void {
  report = onReport;
}

export function resetWatch(): void {
  counts = [];
  isStopped = false;
  forgetDecisions();
  unawaited.clear();
}

/** What `import.meta` has besides the usual. */
export function watchMeta(): object {
  return { reached, entered, turned, seen, holds, left, right, made, awaited };
}

/** A call to the worker is dear, so it hears of each place only when its count has doubled. */
function reached(site: number, loop?: Loop): void {
  // Every statement and every turn comes here first, so no `catch` can carry on.
  if (isStopped) throw new Error('Stopped.');
  const count = (counts[site] = (counts[site] ?? 0) + 1);
  if (!hasDoubled(count)) return;
  // The worker times the last half of the count, which must then be this run of the loop alone.
  const isCircling = loop && loop.turns > count / 2 && loop.isCircling;
  isStopped = report?.(site, count, isCircling) === true;
}

function entered(site: number): Loop {
  return new Loop(site);
}

function turned(loop: Loop): void {
  loop.turn();
  reached(loop.site, loop);
}

function made(site: number, value: unknown): unknown {
  const promise = Array.isArray(value) ? value[0] : value;
  if (promise instanceof Promise) {
    unawaited.set(promise, site);
    report?.(site, 1);
  }
  return value;
}

/** `isList` is for `Promise.all` and its like: a plain `await` does nothing to an array. */
function awaited(value: unknown, isList = false): unknown {
  const promises = isList && Array.isArray(value) ? value : [value];
  if (promises.filter((promise) => unawaited.delete(promise)).length > 0) {
    report?.([...unawaited.values()].at(-1) ?? NOWHERE, 1);
  }
  return value;
}
