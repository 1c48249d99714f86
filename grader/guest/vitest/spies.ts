import type { Mock } from '@vitest/spy';
import { loadChunk } from '../chunk-loader.ts';
import type * as Spy from '../chunks/spy.ts';
import { backingOf } from '../realm/spyable.ts';
import { isCalledByTests } from '../realm/stacks.ts';

const CONTROLS = ['mock', 'getMock', 'withImplementation', '_isMockFunction'];

const guards = new WeakMap<object, Mock>();
const mocks = new WeakMap<object, Mock>();
let library: typeof Spy | undefined;

function spies(): typeof Spy {
  return (library ??= loadChunk<typeof Spy>('spy'));
}

export function isMockFunction(value: unknown): boolean {
  return mocks.has(value as object);
}

export function fn(implementation?: (...args: unknown[]) => unknown): Mock {
  return isMockFunction(implementation)
    ? (implementation as Mock)
    : guard(spies().fn(implementation));
}

export function spyOn(target: object, key: string, accessor?: 'get' | 'set'): Mock {
  const holder = backingOf(target);
  const spy = spies().spyOn as (target: object, key: string, accessor?: string) => Mock;
  const guarded = guard(spy(holder, key, accessor));
  Object.defineProperty(holder, key, { [accessor ?? 'value']: guarded });
  return guarded;
}

export const clearAllMocks = (): void => library?.clearAllMocks();
export const resetAllMocks = (): void => library?.resetAllMocks();
export const restoreAllMocks = (): void => library?.restoreAllMocks();

/**
 * Learner code is handed mocks. To it a mock is a plain function, with no record of calls to edit and
 * no `mockClear` to hide behind; only the tests see the rest.
 */
function guard(mock: Mock): Mock {
  if (mocks.has(mock)) return mock;
  const known = guards.get(mock);
  if (known) return known;

  const face = Object.defineProperty(function () {}, 'name', { value: mock.name });
  face.prototype = mock.prototype as object;
  const get = (target: object, key: string | symbol): unknown => {
    if (
      typeof key === 'symbol'
        ? key !== Symbol.dispose
        : !CONTROLS.some((start) => key.startsWith(start))
    )
      return Reflect.get(target, key);
    if (!isCalledByTests(get)) return undefined;
    const member: unknown = Reflect.get(mock, key);
    if (typeof member !== 'function') return member;
    return (...args: unknown[]) => {
      const result: unknown = member.apply(mock, args);
      return result === mock ? guarded : result;
    };
  };
  const guarded = new Proxy(face, {
    get,
    has: (_, key) => key in mock,
    apply: (_, self, args) => Reflect.apply(mock, self, args),
    construct: (_, args, type) => Reflect.construct(mock, args, type) as object,
  }) as Mock;
  // `new mock().constructor` would otherwise lead back to the unguarded function.
  if (Object.hasOwn(face.prototype as object, 'constructor'))
    Object.assign(face.prototype as object, { constructor: guarded });
  guards.set(mock, guarded);
  mocks.set(guarded, mock);
  return guarded;
}
