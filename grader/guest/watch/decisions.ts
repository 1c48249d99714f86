// Keeps a checksum of what the learner's code decides on, for each of its loops.

/** Forgetting can only make a value look new. */
const MOST_KNOWN = 50_000;

const known = new Map<unknown, number>();
let lastId = 0;
const checksums = new Map<number, { value: number }>();
/** For each comparison: its left side, and how far apart its numbers last were. */
let lefts: unknown[] = [];
let gaps: number[] = [];

/** Of all the decisions since the last call for this loop, in their order. */
export function takeChecksum(site: number): number | undefined {
  const taken = checksums.get(site)?.value;
  checksums.set(site, { value: 0 });
  return taken;
}

export function forgetDecisions(): void {
  known.clear();
  checksums.clear();
  lefts = [];
  gaps = [];
}

export function seen(value: unknown): unknown {
  // Each search makes a new match, even of the same text.
  const id = idOf(Array.isArray(value) && 'index' in value ? value.index : value);
  for (const checksum of checksums.values()) checksum.value = (checksum.value * 65_599 + id) | 0;
  return value;
}

/** As a condition, a number is compared with zero. */
export function holds(site: number, value: unknown): unknown {
  compare(site, value, 0);
  return value;
}

export function left(site: number, value: unknown): unknown {
  return (lefts[site] = value);
}

export function right(site: number, value: unknown): unknown {
  compare(site, lefts[site], value);
  return value;
}

/** Of two numbers that draw no nearer, all that counts is which is the greater. */
export function compare(site: number, a: unknown, b: unknown): void {
  if (isNumeric(a) && isNumeric(b)) {
    const difference = Number(a) - Number(b);
    const gap = Math.abs(difference);
    seen(gap < (gaps[site] ?? Infinity) ? difference : Math.sign(difference));
    gaps[site] = gap;
  } else {
    seen(a);
    seen(b);
  }
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint';
}

function idOf(value: unknown): number {
  if (known.size === MOST_KNOWN) known.clear();
  if (!known.has(value)) known.set(value, ++lastId);
  return known.get(value) as number;
}
