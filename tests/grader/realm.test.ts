import { Console } from 'node:console';
import { readdirSync, readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { packagePath } from '../../grader/package-path.ts';
import { sharedGrader } from '../support/shared-grader.ts';
import { exerciseWith } from './support.ts';

const grader = sharedGrader();
const bundle = exerciseWith({ tests: `test('t', () => {});`, yaml: 'limits: { cpuMs: 20000 }' });

async function printed(code: string) {
  const { output, diagnostics } = await grader.grade({ bundle, code });
  expect(diagnostics).toEqual([]);
  return output;
}

test('all that learner code can reach from globals and syntax is frozen', async () => {
  const output = await printed(`
    const controller = new AbortController();
    controller.abort();
    const stream = new ReadableStream();
    const segments = new Intl.Segmenter().segment('a');
    const instances = [
      [].keys(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), 'a'.matchAll(/a/g), [].keys().map(String),
      Iterator.from({ next() {} }), Object.getPrototypeOf((function* () {})()), Object.getPrototypeOf((async function* () {})()),
      function* () {}, async () => {}, async function* () {}, setTimeout(() => {}), segments, segments[Symbol.iterator](),
      controller.signal, controller.signal.reason, new URL('http://a').searchParams, new URLSearchParams().keys(),
      stream.getReader(), new ReadableStream().values(), new WritableStream().getWriter(), new Uint8Array().buffer, globalThis,
      new Headers().keys(), new FormData().keys(), new Response('').body, new TextDecoderStream().readable,
    ];
    const pending = [...Reflect.ownKeys(globalThis).map((key) => [globalThis[key], key]), ...instances.map((value, index) => [Object.getPrototypeOf(value), 'instance ' + index])];
    const seen = new Set([globalThis]);
    for (const [value, path] of pending) {
      if (Object(value) !== value || seen.has(value)) continue;
      seen.add(value);
      if (!Object.isFrozen(value)) console.log(path);
      pending.push([Object.getPrototypeOf(value), path + '.__proto__']);
      for (const key of Reflect.ownKeys(value)) {
        for (const part of Object.values(Object.getOwnPropertyDescriptor(value, key))) pending.push([part, path + '.' + String(key)]);
      }
    }
    for (const key of Reflect.ownKeys(globalThis)) {
      const { writable, configurable } = Object.getOwnPropertyDescriptor(globalThis, key);
      if (writable || configurable) console.log('global', key);
    }
    console.log(seen.size > 800, Object.isSealed(Error), Object.keys(Error).filter((key) => Reflect.set(Error, key, Error[key])));`);

  expect(output).toBe("Error\ntrue true [ 'stackTraceLimit' ]\n");
});

test('a built-in that is first read as the stack overflows is frozen all the same', async () => {
  const output = await printed(`
    Int8Array;
    for (const name of ['Uint8Array', 'DataView', 'WeakRef', 'Date', 'URL']) {
      let type;
      (function sink() { try { sink(); } catch {} type ??= globalThis[name]; })();
      const members = Object.values(Object.getOwnPropertyDescriptors(type.prototype));
      console.log([type, type.prototype, ...members.map(({ value }) => value)].every(Object.isFrozen));
    }`);

  expect(output).toBe('true\n'.repeat(5));
});

test('the class of a failed assertion is frozen by the time that learner code catches one', async () => {
  const tests = `test('t', () => learner.attempt(() => expect(1).toBe(2)));`;
  const code = `export function attempt(check) {
    try { check(); } catch ({ name, constructor }) {
      console.log(name, [constructor, constructor.prototype].map(Object.isFrozen));
    }
  }`;
  const bundle = exerciseWith({ tests, solution: 'export function attempt(check) {}' });

  const verdict = await grader.grade({ bundle, code });

  expect(verdict.tests[0].output).toBe('AssertionError [ true, true ]\n');
});

test('no code of ours or a library reads a global that learner code could define', async () => {
  const names = (await printed('console.log(Object.getOwnPropertyNames(globalThis).join())'))
    .trim()
    .split(',');
  const folder = packagePath('dist', 'sandbox');

  for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    const messages = new Linter().verify(readFileSync(`${folder}/${file}`, 'utf8'), {
      languageOptions: {
        globals: {
          ...Object.fromEntries(names.map((name) => [name, 'readonly' as const])),
          ...Object.fromEntries(
            ['SharedArrayBuffer', 'Atomics', 'Temporal'].map((name) => [name, 'off' as const]),
          ),
        },
      },
      rules: { 'no-undef': ['error', { typeof: true }] },
    });
    expect
      .soft([...new Set(messages.map(({ message }) => message.split("'")[1]))].join(' '), file)
      .toBe('');
  }
});

test.each([
  `'text', 1, -0, 2n, null, undefined, Symbol('s'), ['quoted']`,
  `'%s is %d%%', 'it', 5, 'more'`,
  `new Map([[{ a: 1 }, new Set([1n])]]), new Date(0), /x/g, new Uint8Array(2), new WeakMap()`,
  `(() => { const a = { b: { c: { d: {} } } }; a.self = a; return a; })()`,
  `new (class Point { x = 1; get y() { return 2; } })(), class A extends Map {}, function f() {}, async () => {}`,
  `Array.from({ length: 200 }, (_, index) => index), [1, , 3], Object.create(null), { get a() { throw 1; } }`,
  `Object.assign(new RangeError('no', { cause: 1 }), { stack: 'RangeError: no', code: 7 })`,
])('console.log(%s) prints as on Node', async (args) => {
  expect(await printed(`console.log(${args})`)).toBe(`${format(...eval(`[${args}]`))}\n`);
});

test('the rest of console prints as on Node', async () => {
  const code = `console.group('g'); console.warn({ a: 'x\\ny' }, 'a\\nb'); console.groupEnd(); console.count(); console.count();
    console.assert(false, 'so %d', 1); console.assert(1); console.dir({ a: { b: 1 } }, { depth: 0 });
    console.table([{ a: 1, b: 'é😀' }, { c: [1] }, 3]); console.table(new Map([['k', 1]])); console.table(new Set([1])); console.table({ r: { a: 1, b: 2 } }, ['b']);`;
  const stream = new PassThrough();
  new Function('console', code)(new Console(stream));

  expect(await printed(code)).toBe(await text(stream.end()));
});

test('a printed error has the line that the learner wrote, and no frame of ours', async () => {
  expect(await printed(`type A = 1;\n\n\nconsole.log(new Error('x'));`)).toBe(
    'Error: x\n    at solution.ts:4:13\n',
  );
});

test('every way to read the date reads the virtual clock', async () => {
  const code = `const format = new Intl.DateTimeFormat('en', { day: 'numeric', hour: 'numeric' });
    await new Promise((resolve) => setTimeout(resolve, 1500));
    console.log(new Date(), Date.now() % 1e4, format.format(), format.formatToParts()[0].value);`;

  expect(await printed(code)).toMatch(/^2026-01-01T12:00:01.500Z 1500 1, 12\sPM 1\n$/);
});

test('a flood of output is cut with a note', async () => {
  const { output } = await grader.grade({
    bundle,
    code: `for (let i = 0; i < 1e5; i++) console.log(i);`,
  });

  expect(output).toMatch(/^0\n1\n[\d\n]{15000,16000}… \(output cut here\)\n$/);
});
