import { expect, test } from 'vitest';
import { mutantsOf } from '../../../../grader/check/parser/mutants.ts';
import { applyEdits } from '../../../../grader/check/edits.ts';

const mutate = (source) => mutantsOf(source).map((edit) => applyEdits(source, [edit]));

test.each([
  ['let x = a <= b', ['let x = a < b']],
  ['let x = (a) && !b', ['let x = (a) || !b', 'let x = (a) && b']],
  ['let x = a ?? b', ['let x = a']],
  ['let x = await a', ['let x = a']],
  ['let x = a ? b : c', ['let x = true ? b : c', 'let x = false ? b : c']],
  ['let x = a.every(b).trim()', ['let x = a.every(b)', 'let x = a.some(b).trim()']],
  ['let x = a.constructor(b)', []],
  ['for (;; i++) throw e;', ['for (;; i--) throw e;', 'for (;; i++) ;']],
  ['/* é😀 */ let x = [0]', ['/* é😀 */ let x = []', '/* é😀 */ let x = [1]']],
])('%s has the mutants %j', (source, mutants) => {
  expect(mutate(source)).toEqual(mutants);
});

test('types, imports and directives are left alone', () => {
  const source = `'use strict'; import a from 'a'; export * from 'b'; type T = 1 | 'x';
    interface I { n: 1 } let x: 'y' = f<2>(a) as 3;`;
  expect(mutate(source)).toEqual([]);
});
