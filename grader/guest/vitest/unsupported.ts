import { UNSUPPORTED_API } from '../protocol.ts';

/** What `await`, formatters and equality ask of any object. */
const PROBED = ['then', 'toJSON', 'asymmetricMatch', 'nodeType', '$$typeof'];

/** Makes reading a member that we lack an error that names it. */
export function refuseUnknown<T extends object>(api: T, prefix: string): T {
  return new Proxy(api, {
    get(target, key, receiver): unknown {
      if (typeof key === 'symbol' || key in target || key[0] === '_' || PROBED.includes(key))
        return Reflect.get(target, key, receiver);
      throw new Error(UNSUPPORTED_API + prefix + key);
    },
  });
}
