import { forgetModules } from '../modules.ts';
import { seedRandom } from '../realm/random.ts';
import { dropReplacements } from '../realm/spyable.ts';
import { restartTime } from '../realm/time.ts';
import { resetConfig, setConfig } from './config.ts';
import { onTestFailed, onTestFinished } from './context.ts';
import { describe, hooks, test } from './declare.ts';
import { expect, resetExpect } from './expect.ts';
import { timerControls, useRealTimers } from './fake-timers.ts';
import { fileCleanUps } from './fixtures.ts';
import { isMockFunction } from './guard.ts';
import { moduleMocks, resetModuleMocks } from './module-mocks.ts';
import { clearAllMocks, fn, mockObject, resetAllMocks, restoreAllMocks, spyOn } from './spies.ts';
import { Stubs, writableGlobal } from './stubs.ts';
import type { Body } from './tree.ts';
import { refuseUnknown, takeRefusal } from './unsupported.ts';
import { waitFor, waitUntil } from './waiting.ts';

type Members = Record<string, (...args: never[]) => unknown>;

const stubs = new Stubs();

const vi: Members = refuseUnknown({ fn, spyOn }, 'vi.', addRestOfVi);

function addRestOfVi(): void {
  Object.assign(vi, moduleMocks, {
    isMockFunction,
    waitFor,
    waitUntil,
    setConfig,
    resetConfig,
    mocked: (value: unknown) => value,
    // It only moves the line that Vitest shows. Ours is always the test's own.
    defineHelper: (helper: Body) => helper,
  });
  // These give `vi` where they have nothing else to return, so that calls chain.
  const chaining: Members = {
    mockObject,
    clearAllMocks,
    resetAllMocks,
    restoreAllMocks,
    ...timerControls(),
    resetModules: forgetModules,
    stubGlobal: (name: PropertyKey, value: unknown) => stubs.replace(name, value),
    unstubAllGlobals: () => stubs.restore(),
  };
  const orVi = (result: unknown): unknown => (result === undefined ? vi : result);
  for (const [name, member] of Object.entries(chaining)) {
    vi[name] = (...args) => {
      const result = member(...args);
      return name.endsWith('Async') ? (result as Promise<unknown>).then(orVi) : orVi(result);
    };
  }
}

/** What a test file gets from `import … from 'vitest'`. */
export const vitest = refuseUnknown(
  {
    describe,
    suite: describe,
    test,
    it: test,
    ...hooks,
    onTestFinished,
    onTestFailed,
    expect,
    vi,
    vitest: vi,
    __writableGlobal: writableGlobal,
  },
  '',
);

/** Vitest gives each file a process of its own. Here the next file starts from a tidied realm. */
export function resetTestFile(): void {
  restoreAllMocks();
  useRealTimers();
  stubs.restore();
  dropReplacements();
  resetModuleMocks();
  resetExpect();
  resetConfig();
  takeRefusal();
  fileCleanUps.length = 0;
  restartTime();
  seedRandom(-2);
}
