import { HIDDEN_SOURCE_MARK } from '../hidden-source.ts';
import { noteWait } from './async-context.ts';
import { allowOverride, asDeclared, harden, markHardened } from './harden.ts';
import { formatStack } from './stacks.ts';
import { adaptDateFormats } from './time.ts';

/**
 * Reachable by syntax alone, or used by the runtime itself: hardened before any other code runs. The
 * collections come last, since hardening uses their methods, which are slower afterwards.
 */
export const EAGER_BUILT_INS = `Object Function String Number Boolean Symbol BigInt RegExp Promise
  Error AggregateError SuppressedError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  Iterator Proxy Reflect JSON ArrayBuffer eval isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape Map WeakMap Set Array WeakSet`
  .replaceAll('\n ', '')
  .split(' ');

/** Reachable only through their global, so hardening them can wait until that is first read. */
export const LAZY_BUILT_INS =
  `Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array
  Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array DataView Intl WeakRef
  FinalizationRegistry DisposableStack AsyncDisposableStack`
    .replaceAll('\n ', '')
    .split(' ');

const showSource = Function.prototype.toString;

const NATIVE = { isNative: true };

/** The few changes that built-ins need before they are frozen. */
export function adaptIntrinsics(): void {
  hideMarkedSource();
  showOverridablesAsData();
  allowOverride(Promise.prototype, 'constructor', Promise, function (this: unknown) {
    noteWait(this);
    return Promise;
  });
  // The language allows it never to call back. V8 would do so on another thread, outside any test.
  FinalizationRegistry.prototype.register = () => undefined;
  // Libraries set `stackTraceLimit`, and V8 reads it only as plain data: it alone stays writable.
  Object.defineProperty(Error, 'prepareStackTrace', { value: formatStack, writable: false });
  Object.seal(Error);
  markHardened(Error);
  for (const key of Reflect.ownKeys(Error)) {
    if (key !== 'stackTraceLimit') Object.defineProperty(Error, key, { writable: false });
  }
}

/** Hardens what no global names: the prototypes behind iterators, generators and async functions. */
export function hardenHiddenIntrinsics(): void {
  const samples = [
    [][Symbol.iterator](),
    ''[Symbol.iterator](),
    new Map().keys(),
    new Set().keys(),
    ''.matchAll(/x/g),
    [].values().take(0),
    Iterator.from({ next: () => ({ done: true, value: undefined }) }),
    function* () {},
    async function () {},
    async function* () {},
    globalThis,
  ];
  for (const sample of samples) hardenPrototypeOf(sample);
  for (const key of Reflect.ownKeys(Error)) harden(Reflect.get(Error, key), NATIVE);
}

export function hardenBuiltIn(name: string, value: unknown): unknown {
  if (name === 'Intl') {
    adaptDateFormats((value as typeof Intl).DateTimeFormat);
    const segments = new (value as typeof Intl).Segmenter().segment('');
    hardenPrototypeOf(segments);
    hardenPrototypeOf(segments[Symbol.iterator]());
  }
  return harden(value, NATIVE);
}

function hardenPrototypeOf(sample: object): void {
  harden(Object.create(Object.getPrototypeOf(sample) as object), NATIVE);
}

/** Hidden source too. */
export function sourceOf(code: unknown): string {
  return showSource.call(code);
}

function hideMarkedSource(): void {
  Function.prototype.toString = {
    toString(this: unknown): string {
      const source = sourceOf(this);
      if (!source.includes(HIDDEN_SOURCE_MARK)) return source;
      return source.startsWith('class') ? 'class { [hidden] }' : 'function () { [hidden] }';
    },
  }.toString;
}

function showOverridablesAsData(): void {
  const { getOwnPropertyDescriptor, getOwnPropertyDescriptors } = Object;
  Object.getOwnPropertyDescriptor = Reflect.getOwnPropertyDescriptor = (
    target: unknown,
    key: PropertyKey,
  ) => asDeclared(getOwnPropertyDescriptor(target, key));
  Object.getOwnPropertyDescriptors = ((target: object) => {
    const all: Record<PropertyKey, PropertyDescriptor | undefined> =
      getOwnPropertyDescriptors(target);
    for (const key of Reflect.ownKeys(all)) all[key] = asDeclared(all[key]);
    return all;
  }) as typeof getOwnPropertyDescriptors;
}
