import { UNSUPPORTED_API, USE_INSTEAD } from '../protocol.ts';

/** What `await`, formatters and equality ask of any object. */
const PROBED = [
  'then',
  'toJSON',
  'asymmetricMatch',
  'nodeType',
  'tagName',
  'hasAttribute',
  '$$typeof',
];

const INSTEAD = new Map([
  ['expect(…).toMatchSnapshot', 'toMatchInlineSnapshot'],
  ['expect(…).toMatchFileSnapshot', 'toMatchInlineSnapshot'],
  ['expect(…).toThrowErrorMatchingSnapshot', 'toThrowErrorMatchingInlineSnapshot'],
  ['vi.when', 'mockImplementation'],
]);

let refusal: Error | undefined;

/** Throws an error that names a part of Vitest that we lack. */
export function refuse(api: string, instead = INSTEAD.get(api)): never {
  const error = new Error(UNSUPPORTED_API + api + (instead ? USE_INSTEAD + instead : ''));
  refusal ??= error;
  throw error;
}

/** The first refusal since the last call. A `catch`, `toThrow` or `test.fails` cannot hide it. */
export function takeRefusal(): Error | undefined {
  const taken = refusal;
  refusal = undefined;
  return taken;
}

/**
 * Makes reading a member that we lack an error that names it. Members that few tests use take time
 * to set up in each isolate, so they can be left to `addRest`, which runs when one is first missed.
 */
export function refuseUnknown<T extends object>(api: T, prefix: string, addRest?: () => void): T {
  const rest = new Proxy(Object.getPrototypeOf(api) as object, {
    get(target, key, receiver): unknown {
      if (
        typeof key === 'symbol' ||
        key in target ||
        '_@'.includes(key.charAt(0)) ||
        PROBED.includes(key)
      )
        return Reflect.get(target, key, receiver);
      addRest?.();
      addRest = undefined;
      return Object.hasOwn(api, key) ? Reflect.get(api, key, receiver) : refuse(prefix + key);
    },
  });
  return Object.setPrototypeOf(api, rest) as T;
}
