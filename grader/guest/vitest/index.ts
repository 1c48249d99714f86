import { harden } from '../realm/harden.ts';
import { seedRandom } from '../realm/random.ts';
import { restartTime } from '../realm/time.ts';
import { describe, hook, test } from './collect.ts';
import { expect } from './expect.ts';
import { fakeTimers, useRealTimers } from './fake-timers.ts';
import { onTestFailed, onTestFinished } from './run-test.ts';
import * as spies from './spies.ts';
import { AssertionError } from './stand-ins/chai.ts';
import { refuseUnknown } from './unsupported.ts';

const members: Record<string, (...args: never[]) => unknown> = {
  ...spies,
  ...fakeTimers,
  mocked: (value) => value,
};

// A member with nothing to return gives `vi`, so that calls chain.
for (const [name, member] of Object.entries(members)) {
  members[name] = (...args) => {
    const result = member(...args);
    return result === undefined ? vi : result;
  };
}
const vi: object = refuseUnknown(members, 'vi.');

/** What a test file gets from `import … from 'vitest'`. */
export const vitest = {
  describe,
  suite: describe,
  test,
  it: test,
  beforeAll: hook('beforeAll'),
  afterAll: hook('afterAll'),
  beforeEach: hook('beforeEach'),
  afterEach: hook('afterEach'),
  onTestFinished,
  onTestFailed,
  expect,
  vi,
};

/** Vitest gives each file a process of its own. Here the next file starts from a tidied realm. */
export function resetTestFile(): void {
  harden(AssertionError);
  spies.restoreAllMocks();
  useRealTimers();
  restartTime();
  seedRandom(-2);
}
