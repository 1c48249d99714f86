import { zipSync } from 'fflate';
import { exerciseFiles } from '../../support/exercise-files.ts';

export const DISPATCHER = { course: 'ai-engineering', slug: 'execute-a-tool' };

export const upTo = (count: number) => [...Array(count).keys()];

export const manyFiles = (count: number, text: unknown = '') =>
  Object.fromEntries(upTo(count).map((n) => [`f${n}.ts`, text as string]));

/** Words that compress about as prose does. */
export const prose = (kB: number) =>
  upTo(kB * 200)
    .map((n) => `w${(n * n) % 997}`.padEnd(5))
    .join('');

/** The folders `e0`, `e1` and so on. */
export const courseOf = (count: number, changes = {}): Record<string, string> =>
  Object.assign({}, ...upTo(count).map((n) => exerciseFiles(changes, `e${n}`)));

export const zipOf = (files: Record<string, string>) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    { level: 1 },
  ) as Uint8Array<ArrayBuffer>;

/** For a statement: the table `counter`, whose `n` runs from 1. */
export const counter = (count: number) =>
  `with recursive counter (n) as (select 1 union all select n + 1 from counter where n < ${count})`;
