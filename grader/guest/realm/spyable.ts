import { PATCH_REFUSED } from '../protocol.ts';
import { harden } from './harden.ts';

const backings = new WeakMap<object, object>();

/**
 * Serves `target`'s properties from `backing`. Nobody can assign to them, but `vi.spyOn` and the fake
 * timers, which know the backing, can still swap them.
 */
export function makeSpyable<T extends object>(target: T, backing: object): T {
  backings.set(target, backing);
  for (const key of Object.keys(backing)) {
    harden(Reflect.get(backing, key));
    defineGuarded(target, key, () => Reflect.get(backing, key));
  }
  return target;
}

export function backingOf(target: object): object {
  return backings.get(target) ?? target;
}

/** A property that cannot be redefined, and says why when it is assigned. */
export function defineGuarded(target: object, key: string, get: () => unknown): void {
  const set = (): never => {
    throw new TypeError(`${PATCH_REFUSED}: ${key}`);
  };
  Object.defineProperty(target, key, {
    get: Object.freeze(get),
    set: Object.freeze(set),
    configurable: false,
  });
}
