import {
  addCustomEqualityTesters,
  type ChaiPlugin,
  customMatchers,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
} from '@vitest/expect';
import { Assertion, AssertionError, util } from './stand-ins/chai.ts';
import { refuseUnknown } from './unsupported.ts';

/** The running test, with the fields that @vitest/expect reads and writes. */
export interface RunningTest {
  type: 'test';
  name: string;
  meta: { trace?: unknown };
  assertions: number;
  /** How many assertions `expect.assertions` or `expect.hasAssertions` asked for. */
  required?: number | 'some';
  promises?: Promise<unknown>[];
  onFinished: ((context: object) => unknown)[];
  onFailed: ((context: object) => unknown)[];
  result: { state: 'run' | 'pass' | 'fail'; errors: unknown[] };
}

export const running: { test?: RunningTest } = {};

function begin(object: unknown, message?: string, soft?: boolean): Assertion {
  if (running.test) running.test.assertions++;
  return new Assertion({ object, message, soft, 'vitest-test': running.test });
}

function demand(required: number | 'some'): void {
  if (running.test) running.test.required = required;
}

const statics = (value: unknown, message?: string): Assertion => begin(value, message);

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) {
  plugin(
    ...([
      { Assertion, AssertionError, expect: statics },
      util,
    ] as unknown as Parameters<ChaiPlugin>),
  );
}

const extend = Reflect.get(statics, 'extend') as (target: object, matchers: object) => void;
extend(statics, customMatchers);

export const expect = refuseUnknown(
  Object.assign(statics, {
    extend: (matchers: object) => extend(statics, matchers),
    addEqualityTesters: addCustomEqualityTesters,
    soft: (value: unknown, message?: string) => begin(value, message, true),
    assertions: (count: number) => demand(count),
    hasAssertions: () => demand('some'),
    fail(message = 'expect.fail()'): never {
      throw new AssertionError(message);
    },
    unreachable(message?: string): never {
      throw new AssertionError(`expected${message ? ` "${message}" ` : ' '}not to be reached`);
    },
  }),
  'expect.',
);

export function checkAssertionCount({ required, assertions }: RunningTest): void {
  if (required === undefined || (required === 'some' ? assertions > 0 : assertions === required))
    return;
  throw new AssertionError(
    `expected number of assertions to be ${required}, but got ${assertions}`,
  );
}
