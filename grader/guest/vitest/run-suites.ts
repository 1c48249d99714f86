// Tests run one at a time, on the worker's word. So a suite's hooks run with its first and last tests.
import { describeSuite } from './context.ts';
import { fileCleanUps } from './fixtures.ts';
import { destructuredNames } from './parameters.ts';
import { firstHalf, runSteps, unwind } from './steps.ts';
import { collecting, type Hook, type Step, type Suite, type Test } from './tree.ts';

interface Entered {
  /** What its hooks threw, which fails each of its tests. */
  errors: unknown[];
  /** The second halves of its `aroundAll` hooks. */
  arounds: Step[];
  /** What its `beforeAll` hooks returned. Absent if they never began. */
  cleanUps?: Step[];
}

const entered = new WeakMap<Suite, Entered>();

export function hasSuiteHooks({ suites }: Test): boolean {
  if (!collecting.hasHooks) return false;
  return suites.some(({ hooks }) => hooks.beforeAll ?? hooks.afterAll ?? hooks.aroundAll);
}

export async function enterSuites({ suites }: Test, errors: unknown[]): Promise<void> {
  for (const suite of suites) {
    errors.push(...(entered.get(suite) ?? (await enter(suite))).errors);
    if (errors.length > 0) return;
  }
}

async function enter(suite: Suite): Promise<Entered> {
  const { aroundAll = [], beforeAll = [] } = suite.hooks;
  const state: Entered = { errors: [], arounds: [] };
  entered.set(suite, state);
  const halves = aroundAll.map((hook) =>
    firstHalf('aroundAll', hook, () => argumentsFor(hook, suite, 1)),
  );
  if (await runSteps(halves, state.errors, state.arounds))
    await runSteps(toSteps(beforeAll, suite), state.errors, (state.cleanUps = []));
  return state;
}

/** Leaves those of the test's suites that the next test is not in. */
export async function leaveSuites(
  { suites }: Test,
  next: Test | undefined,
  errors: unknown[],
): Promise<void> {
  for (const suite of suites.toReversed()) {
    if (next?.suites.includes(suite)) return;
    const { cleanUps, arounds = [] } = entered.get(suite) ?? {};
    const afterAll = toSteps(suite.hooks.afterAll ?? [], suite);
    if (cleanUps) await runSteps([...cleanUps, ...afterAll].reverse(), errors);
    if (suite.suites.length === 0) await unwind(fileCleanUps, errors);
    await unwind(arounds, errors);
  }
}

function toSteps(hooks: Hook[], suite: Suite): Step[] {
  return hooks.map((hook) => ({
    body: async () => hook.body.apply(undefined, await argumentsFor(hook, suite, 0)),
    timeoutMs: hook.timeoutMs,
  }));
}

async function argumentsFor(hook: Hook, suite: Suite, position: number): Promise<unknown[]> {
  const wanted = destructuredNames(hook.body, position);
  if (!hook.fixtures && wanted.length > 0)
    throw new Error(`A suite's hook gets fixtures only from its test, as in test.beforeAll().`);
  const context = await hook.fixtures?.provide(wanted, [...suite.suites, suite]);
  return [context ?? {}, describeSuite(suite)];
}
