import {
  addCustomEqualityTesters,
  type ChaiPlugin,
  customMatchers,
  getCustomEqualityTesters,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
} from '@vitest/expect';
import type { Plugin } from '@vitest/pretty-format';
import { running, type RunningTest, type Tally } from './running.ts';
import { addSnapshotMatchers, serializers } from './snapshots.ts';
import { addDelayed, Assertion, AssertionError, util } from './stand-ins/chai.ts';
import type { Body } from './tree.ts';
import { refuseUnknown } from './unsupported.ts';
import { poll, type WaitOptions } from './waiting.ts';

/** An `expect` that counts its assertions in this tally. */
function counting(tally: () => Tally | undefined): Body {
  const begin = (object: unknown, message?: unknown, soft?: boolean): Assertion => {
    const counted = tally();
    if (counted) counted.count++;
    return new Assertion({ object, message, soft, 'vitest-test': running.test });
  };
  return Object.assign((value: unknown, message?: unknown) => begin(value, message), {
    soft: (value: unknown, message?: string) => begin(value, message, true),
    poll: (read: Body, options: WaitOptions = {}) =>
      poll(begin(null, options.message), read, options),
    assertions: (required: number) => void Object.assign(tally() ?? {}, { required }),
    hasAssertions: () => void Object.assign(tally() ?? {}, { required: 'some' }),
  });
}

const statics = counting(() => running.test?.tallies[0]);

const chai = [
  { Assertion, AssertionError, expect: statics },
  util,
] as unknown as Parameters<ChaiPlugin>;

JestChaiExpect(...chai);
util.later(() => {
  JestAsymmetricMatchers(...chai);
  addSnapshotMatchers();
  addMatchers(customMatchers);
});

function addMatchers(matchers: object): void {
  const holder = {} as { extend(target: object, matchers: object): void };
  JestExtend({ ...chai[0], expect: holder as never }, chai[1]);
  holder.extend(statics, matchers);
}

/** What `expect.extend` has written over, the latest first. */
const overwritten: [holder: object, name: string, was?: PropertyDescriptor][] = [];

export const expect = refuseUnknown(
  Object.assign(statics, {
    extend(matchers: object): void {
      addDelayed();
      for (const holder of [Assertion.prototype, statics, Reflect.get(statics, 'not') as object])
        for (const name of Object.keys(matchers))
          overwritten.unshift([holder, name, Object.getOwnPropertyDescriptor(holder, name)]);
      addMatchers(matchers);
    },
    addEqualityTesters: addCustomEqualityTesters,
    addSnapshotSerializer: (serializer: Plugin) => void serializers.unshift(serializer),
    fail(message = 'expect.fail()'): never {
      throw new AssertionError(message);
    },
    unreachable(message?: string): never {
      throw new AssertionError(`expected${message ? ` "${message}" ` : ' '}not to be reached`);
    },
  }),
  'expect.',
  addDelayed,
);

/** The `expect` of a test's context. */
export function localExpect(tally: Tally): Body {
  return Object.setPrototypeOf(
    counting(() => tally),
    expect,
  ) as Body;
}

/** Takes back what a test file has added. */
export function resetExpect(): void {
  for (const [holder, name, was] of overwritten.splice(0)) {
    if (was) Object.defineProperty(holder, name, was);
    else Reflect.deleteProperty(holder, name);
  }
  getCustomEqualityTesters().length = serializers.length = 0;
}

export function checkAssertionCount({ tallies: [imported, local] }: RunningTest): void {
  const { required, count } = local ?? imported;
  if (required === undefined || (required === 'some' ? count > 0 : count === required)) return;
  throw new AssertionError(`expected number of assertions to be ${required}, but got ${count}`);
}
