// Stands in for @vitest/utils inside @vitest/expect: a test that passes never loads the real thing.
import { loadChunk } from '../../chunk-loader.ts';

const lazy =
  (name: string) =>
  (...args: unknown[]): string =>
    loadChunk<Record<string, (...args: unknown[]) => string>>('format')[name]?.(...args) ?? '';

export const diff = lazy('diff');
export const printDiffOrStringify = lazy('printDiffOrStringify');
export const replaceAsymmetricMatcher = lazy('replaceAsymmetricMatcher');
export const stringify = lazy('stringify');
export const inspect = lazy('inspect');
export const processError = (error: unknown): unknown => error;
