import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectAlwaysSameAsNode, expectSameAsNode } from './bare-realm.ts';

test('any value is copied as on Node', () => {
  const values = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
    maxDepth: 2,
  });
  return expectAlwaysSameAsNode(values.map(fc.stringify), (source) => {
    const value = new Function(`return ${source}`)();
    const copy = structuredClone(value);
    return [copy, Object.is(copy, value)];
  });
});

test.each([
  '() => 1',
  'Symbol()',
  'new WeakMap()',
  'Promise.resolve()',
  '[].values()',
  'new URL("http://a")',
])('%s is refused as on Node', (source) =>
  expectSameAsNode((code) => structuredClone([new Function(`return ${code}`)()]), source),
);

test.each(
  Object.entries({
    'cycles and shared parts are kept': () => {
      const buffer = new ArrayBuffer(8);
      const map = new Map<unknown, unknown>([
        [new DataView(buffer, 2), new Uint16Array(buffer, 4)],
      ]);
      const copy = structuredClone(map.set('self', map));
      const [view, array] = [...copy][0] as ArrayBufferView[];
      return [copy, view!.buffer === array!.buffer, view!.buffer === buffer];
    },
    'instances become plain objects, and getters values': () =>
      structuredClone([
        new (class {
          toString = 1;
        })(),
        {
          get a() {
            return /x/gi;
          },
        },
        JSON.parse('{"__proto__":1}'),
      ]),
    'errors keep their kind, message, stack and cause, and nothing else': () =>
      [
        Object.assign(new RangeError('m', { cause: [1] }), { extra: 1 }),
        new (class extends Error {})(),
        new DOMException('m', 'AbortError'),
      ].map((error) => {
        const copy = structuredClone(error);
        return [`${copy}`, copy.cause, Object.keys(copy), copy.stack === error.stack];
      }),
    'a transferred buffer is detached': () => {
      const bytes = new Uint8Array([1, 2]);
      return [structuredClone(bytes, { transfer: [bytes.buffer] }), bytes.buffer.detached];
    },
  }),
)('%s, as on Node', (_name, scenario) => expectSameAsNode(scenario));
