// Vitest's formatting of values, which only a failed assertion or a parametrised title needs.
import { replaceAsymmetricMatcher } from '@vitest/utils/diff';
import { stringify } from '@vitest/utils/display';
import { deepClone } from '@vitest/utils/helpers';

export { diff, printDiffOrStringify, replaceAsymmetricMatcher } from '@vitest/utils/diff';
export { format, formatRegExp, inspect, stringify, truncateString } from '@vitest/utils/display';

interface Pair {
  expected: unknown;
  actual: unknown;
}

export function showValue(value: unknown): string {
  return stringify(value, 20, { printBasicPrototype: false, maxWidth: 200, callToJSON: false });
}

/** Writes each satisfied asymmetric matcher as the value it matched, so that it shows no difference. */
export function alignMatchers({ expected, actual }: Pair): Pair {
  try {
    if (!showValue(expected).match(/Any|Containing|Matching|CloseTo/)) return { expected, actual };
    const copy = (value: unknown): unknown => deepClone(value, { forceWritable: true });
    const aligned = replaceAsymmetricMatcher(copy(actual), copy(expected));
    return { expected: aligned.replacedExpected, actual: aligned.replacedActual };
  } catch {
    return { expected, actual };
  }
}
