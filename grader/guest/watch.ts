// Only once a test has failed, to find the line behind it and whether a loop gets anywhere. The worker
// has then added calls of these to the learner's code (worker/watch/instrument.ts).

/** Told how often a place has been reached, and how often the code has advanced. */
export type Report = (site: number, count: number, advances: number) => void;

/** Stands for a site, once every promise has been waited for. */
const NOWHERE = -1;

let report: Report | undefined;
let counts: number[] = [];
/** Of each comparison: its left side, and the nearest that its sides have been. */
const lefts: unknown[] = [];
let gaps: number[] = [];
let advances = 0;
const unawaited = new Map<unknown, number>();

export function watchAnswer(onReport: Report): void {
  report = onReport;
}

export function resetWatch(): void {
  if (!report) return;
  counts = [];
  gaps = [];
  unawaited.clear();
}

/** What `import.meta` has besides the usual. */
export function watchMeta(): object | undefined {
  return report && { reached, left, right, made, awaited };
}

/** A call to the worker is dear, so it hears of each place only when its count has doubled. */
function reached(site: number): void {
  const count = (counts[site] = (counts[site] ?? 0) + 1);
  if ((count & (count - 1)) === 0) report?.(site, count, advances);
}

function left(site: number, value: unknown): unknown {
  return (lefts[site] = value);
}

/** Code advances when it compares two numbers that are nearer than they have ever been there. */
function right(site: number, value: unknown): unknown {
  const other = lefts[site];
  const gap = isNumeric(value) && isNumeric(other) ? Math.abs(Number(value) - Number(other)) : NaN;
  if (gap < (gaps[site] ?? Infinity)) {
    gaps[site] = gap;
    advances++;
  }
  return value;
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint';
}

function made(site: number, value: unknown): unknown {
  const promise = Array.isArray(value) ? value[0] : value;
  if (promise instanceof Promise) {
    unawaited.set(promise, site);
    report?.(site, 1, advances);
  }
  return value;
}

/** `isList` is for `Promise.all` and its like: a plain `await` does nothing to an array. */
function awaited(value: unknown, isList = false): unknown {
  const promises = isList && Array.isArray(value) ? value : [value];
  if (promises.filter((promise) => unawaited.delete(promise)).length > 0) {
    report?.([...unawaited.values()].at(-1) ?? NOWHERE, 1, advances);
  }
  return value;
}
