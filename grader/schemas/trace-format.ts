// Apart from trace.ts because the testing kit needs these, and must not load zod.

export const START = '__start__';
export const END = '__end__';

export const MAX_TRACE_BYTES = 200_000;

/** The size of a value as JSON in UTF-8. The sandbox may have no `TextEncoder`. */
export function jsonBytes(value: unknown): number {
  const encoded = encodeURIComponent(JSON.stringify(value));
  return encoded.length - 2 * (encoded.split('%').length - 1);
}

/** A call's arguments as a value, or as they were written if they aren't JSON. */
export function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A call on one line: `multiply(12, 5)`. */
export function formatCall(call: { name: string; arguments: string }): string {
  const parsed = parseArguments(call.arguments);
  if (typeof parsed !== 'object' || !parsed) return `${call.name}(${call.arguments})`;
  const values = Object.values(parsed).map((value) => JSON.stringify(value));
  return `${call.name}(${values.join(', ')})`;
}
