import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf, verdictSchema } from '../../grader/schemas/verdict.ts';
import { exerciseWith, fileGrader } from './support.ts';

const errors: unknown[] = [];
const grader = fileGrader({ workers: 1, onError: (error) => errors.push(error) });
const bundle = exerciseWith({
  solution: 'export const f = () => 1;',
  tests: `import { f } from './solution.ts'; test('t', () => expect(f()).toBe(1));`,
});

const text = fc.string({
  unit: fc.constantFrom(
    ...'a`$\\"\'{}\0\r\n\u2028\u2029\ufeff😀\ud800',
    ' solution.ts:0:0',
    '(solution.ts:9999999:1',
  ),
  maxLength: 6,
});
const literal = text.map((value) => JSON.stringify(value));
const statement = fc.oneof(
  text,
  literal.chain((value) =>
    fc.constantFrom(
      `console.log(${value});`,
      `export const f = () => ${value};`,
      `export const f = () => { throw ${value}; };`,
      `throw Object.assign(new Error(${value}), { name: ${value}, stack: ${value} });`,
      `const g = 1; export { g as ${value} };`,
      `import ${value};`,
      `await import(${value});`,
      `export * as all from ${value} with { type: 'json' };`,
    ),
  ),
  fc.constantFrom(
    ...[
      'import.meta.url;',
      'import defer * as later from "zod"; later;',
      'import source s from "zod"; s;',
      'import.defer("a");',
      'import.source("a");',
    ],
    ...[
      'export = 1;',
      'import fs = require("fs"); fs;',
      '@a class A { @b accessor c = 1; }',
      '#!shebang',
      'declare global {}',
      '<div />;',
      'export default 1;',
    ],
    ...[
      'export function then() {}',
      'throw new Proxy({}, { get() { throw 1; } });',
      'throw Symbol();',
      'Promise.reject(1n);',
      'throw { name: 1, message: {}, stack: [] };',
    ],
    ...[
      'Error.stackTraceLimit = { valueOf() { throw 1; } };',
      'throw Object.assign(new Error(), { name: Symbol(), message: 1, stack: 2 });',
    ],
  ),
);

test('whatever a learner types gets a well-formed verdict that blames nobody else', async () => {
  const property = fc.asyncProperty(
    fc.array(statement, { maxLength: 2, minLength: 1 }),
    async (statements) => {
      const verdict = verdictSchema.parse(
        await grader.grade({ bundle, code: statements.join('\n') }),
      );

      expect(errors.splice(0)).toEqual([]);
      expect(faultOf(verdict)).toBe('learner');
    },
  );

  await fc.assert(property, { seed: 3, numRuns: 400, endOnFailure: true });
});
