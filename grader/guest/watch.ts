// Only once a test has failed, to find the line behind it and whether a loop gets anywhere. The worker
// has then added calls of these to the learner's code (worker/watch/instrument.ts).

/** Told how often a place has been reached, and how often the code has advanced. */
export type Report = (site: number, count: number, advances: number) => void;

/** Stands for a site, once every promise has been waited for. */
const NOWHERE = -1;

let report: Report | undefined;
let counts: number[] = [];
/** What each place held when it was last reached, and how far apart its numbers were. */
let values: unknown[] = [];
let gaps: number[] = [];
let advances = 0;
const unawaited = new Map<unknown, number>();

export function watchAnswer(onReport: Report): void {
  report = onReport;
}

export function resetWatch(): void {
  if (!report) return;
  counts = [];
  values = [];
  gaps = [];
  unawaited.clear();
}

/** What `import.meta` has besides the usual. */
export function watchMeta(): object | undefined {
  return report && { reached, seen, left, right, made, awaited };
}

/** A call to the worker is dear, so it hears of each place only when its count has doubled. */
function reached(site: number): void {
  const count = (counts[site] = (counts[site] ?? 0) + 1);
  if ((count & (count - 1)) === 0) report?.(site, count, advances);
}

/** Code advances when a value that it decides on has changed. */
function seen(site: number, value: unknown): unknown {
  if (!Object.is(values[site], value)) advances++;
  return (values[site] = value);
}

function left(site: number, value: unknown): unknown {
  return isNumeric(value) ? (values[site] = value) : seen(site, value);
}

/** Two numbers that it compares advance only when they draw nearer. */
function right(site: number, leftSite: number, value: unknown): unknown {
  const other = values[leftSite];
  if (!isNumeric(other) || !isNumeric(value)) return seen(site, value);
  const gap = Math.abs(Number(value) - Number(other));
  if (gap < (gaps[site] ?? Infinity)) advances++;
  gaps[site] = gap;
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
