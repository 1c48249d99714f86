import { PATCH_REFUSED } from '../protocol.ts';

const { defineProperty, freeze, getOwnPropertyDescriptor, getPrototypeOf, hasOwn } = Object;
const { ownKeys } = Reflect;

const hardened = new WeakSet<object>([globalThis]);
const prototypes = new WeakSet<object>();
const overridableGetters = new WeakSet<object>();

/** Primitives take no assignment, so for their prototypes a plain freeze is enough, and quicker. */
const plainPrototypes = new Set<object>(
  [String, Number, Boolean, Symbol, BigInt].map((type) => type.prototype as object),
);

/**
 * Freezes a value and all that it leads to, through properties and prototypes.
 * Of an object that `keepsState`, only the prototype is frozen.
 */
export function harden<T>(root: T, keepsState?: (value: object) => boolean): T {
  const pending: unknown[] = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (!isObject(value) || hardened.has(value) || ArrayBuffer.isView(value)) continue;
    hardened.add(value);
    pending.push(markPrototype(getPrototypeOf(value)));
    if (keepsState?.(value)) continue;
    const isPrototype = prototypes.has(value) || hasOwn(value, 'constructor');
    const isOverridable = isPrototype && !plainPrototypes.has(value);
    for (const key of ownKeys(value)) {
      const {
        value: held,
        get,
        set,
        writable,
        enumerable,
        configurable,
      } = getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
      if (isObject(held)) pending.push(key === 'prototype' ? markPrototype(held) : held);
      else if (get || set) pending.push(get, set);
      // A bundled namespace, such as zod's `z.core`, has its members behind getters.
      if (get && enumerable && !isPrototype && getPrototypeOf(value) === Object.prototype)
        pending.push(get.call(value));
      if (isOverridable && writable && configurable && !keepsArraysFast(value, key))
        allowOverride(value, key, held);
    }
    // A regular expression cannot run with its `lastIndex` frozen.
    if (value instanceof RegExp) Object.seal(value);
    else freeze(value);
  }
  return root;
}

/** For an object that its owner locks by other means. */
export function markHardened(value: object): void {
  hardened.add(value);
}

/**
 * A frozen property also blocks assignment on whatever inherits it: `this.name = 'X'` in an Error,
 * `counts['constructor'] = 1`. This accessor lets the heir have its own, as it would on Node.
 */
function allowOverride(holder: object, key: PropertyKey, value: unknown): void {
  const get = (): unknown => value;
  overridableGetters.add(get);
  defineProperty(holder, key, {
    get,
    set(this: object, own: unknown) {
      if (hardened.has(this)) throw new TypeError(`${PATCH_REFUSED}: ${String(key)}`);
      defineProperty(this, key, {
        value: own,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}

/** Shows such an accessor as the plain property it stands for, to code that reads descriptors. */
export function asDeclared(
  descriptor: PropertyDescriptor | undefined,
): PropertyDescriptor | undefined {
  if (!descriptor?.get || !overridableGetters.has(descriptor.get)) return descriptor;
  const { enumerable } = descriptor;
  return { value: descriptor.get(), writable: true, enumerable, configurable: false };
}

/** Redefining either makes V8 drop its fast `map`, `slice` and spread, at a cost of 10 to 20 times. */
function keepsArraysFast(holder: object, key: PropertyKey): boolean {
  return holder === Array.prototype && (key === 'constructor' || key === Symbol.iterator);
}

function markPrototype(value: unknown): unknown {
  if (typeof value === 'object' && value !== null) prototypes.add(value);
  return value;
}

function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}
