import { waitFor } from '../event-loop.ts';
import { describeFailure } from '../failure.ts';
import { MAX_TRACE_CHARS, type Outcome } from '../protocol.ts';
import { seedRandom } from '../realm/random.ts';
import { virtualClock } from '../realm/time.ts';
import { type Body, collected, type Node, type Step, type Suite } from './collect.ts';
import { checkAssertionCount, expect, running, type RunningTest } from './expect.ts';
import { nextTurn } from './fake-timers.ts';
import { clearAllMocks } from './spies.ts';
import { AssertionError } from './stand-ins/chai.ts';
import { refuseUnknown } from './unsupported.ts';

const TEST_TIMEOUT_MS = 5000;
const SKIP = Symbol('skip');

/** The suites whose `beforeAll` has run, with what it threw and the clean-ups it returned. */
const entered = new WeakMap<Suite, { errors: unknown[]; cleanUps: Step[] }>();

/** Runs one test with its hooks, entering and leaving its suites as Vitest would around it. */
export async function runTest(index: number): Promise<Outcome> {
  const test = collected.tests[index] as Node;
  const errors: unknown[] = [];
  const task: RunningTest = {
    type: 'test',
    name: test.name,
    meta: {},
    assertions: 0,
    onFinished: [],
    onFailed: [],
    result: { state: 'run', errors },
  };
  seedRandom(index);

  const suites = test.suites.filter(({ hooks }) => hooks.beforeAll.length + hooks.afterAll.length);
  for (const suite of suites) if (errors.length === 0) errors.push(...(await enter(suite)));
  if (errors.length === 0) await runWithHooks(test, task);
  if (suites.length > 0) await leave(suites, index, errors);
  // A timer that was due at once belongs to this test, and so does whatever it throws.
  if ((virtualClock.nextDueAt() ?? Infinity) <= virtualClock.now + 1)
    await waitFor(() => nextTurn(1), 0);

  if (errors[0] === SKIP) return { skipped: true };
  const trace = JSON.stringify(task.meta.trace) as string | undefined;
  return {
    failure: errors.length > 0 ? describeFailure(errors[0]) : undefined,
    assertions: task.assertions,
    trace: trace && trace.length <= MAX_TRACE_CHARS ? trace : undefined,
  };
}

async function enter(suite: Suite): Promise<unknown[]> {
  let state = entered.get(suite);
  if (!state) {
    const errors: unknown[] = [];
    state = { errors, cleanUps: await runAll(suite.hooks.beforeAll, errors, {}) };
    entered.set(suite, state);
  }
  return state.errors;
}

/** Leaves those of the suites that the test after `index` is not in. */
async function leave(suites: Suite[], index: number, errors: unknown[]): Promise<void> {
  const next = collected.tests.find((other, position) => position > index && !other.skipped);
  for (const suite of suites.toReversed()) {
    const state = entered.get(suite);
    if (!state || next?.suites.includes(suite)) continue;
    await runAll([...state.cleanUps, ...suite.hooks.afterAll].toReversed(), errors, {});
  }
}

async function runWithHooks(test: Node, task: RunningTest): Promise<void> {
  const { errors } = task.result;
  const context = refuseUnknown(
    { task, expect, skip, onTestFinished, onTestFailed },
    'the test context’s ',
  );
  const timeoutMs = test.options.timeout ?? TEST_TIMEOUT_MS;
  const toSteps = (bodies: RunningTest['onFinished']): Step[] =>
    bodies.toReversed().map((body) => ({ body: body as Body, timeoutMs }));
  running.test = task;
  clearAllMocks();

  const before = test.suites.flatMap((suite) => suite.hooks.beforeEach);
  const cleanUps = before.length > 0 ? await runAll(before, errors, context) : [];
  const body = async (): Promise<void> => {
    await test.body?.(context);
    if (task.promises) await Promise.all(task.promises);
    checkAssertionCount(task);
  };
  if (errors.length === 0) await runAll([{ body, timeoutMs }], errors, context);
  task.result.state = errors.length > 0 ? 'fail' : 'pass';

  const after = cleanUps.concat(...test.suites.map((suite) => suite.hooks.afterEach));
  if (after.length > 0) await runAll(after.reverse(), errors, context);
  if (task.onFinished.length > 0) await runAll(toSteps(task.onFinished), errors, context);
  if (errors.length > 0) await runAll(toSteps(task.onFailed), errors, context);
  running.test = undefined;

  if (test.options.fails && errors.splice(0).length === 0)
    errors.push(new AssertionError('Expect test to fail'));
}

/** Runs the steps in turn, keeps what they throw, and returns the clean-up functions they returned. */
async function runAll(steps: Step[], errors: unknown[], context: object): Promise<Step[]> {
  const cleanUps: Step[] = [];
  for (const { body, timeoutMs } of steps) {
    try {
      const { value } = await waitFor(() => body(context), timeoutMs);
      if (typeof value === 'function') cleanUps.push({ body: value as Body, timeoutMs });
    } catch (error) {
      errors.push(error);
    }
  }
  return cleanUps;
}

function skip(condition: unknown = true): void {
  if (condition) throw SKIP;
}

function currentTest(caller: string): RunningTest {
  if (!running.test) throw new Error(`${caller}() can only be called inside a test`);
  return running.test;
}

export function onTestFinished(body: (context: object) => unknown): void {
  currentTest('onTestFinished').onFinished.push(body);
}

export function onTestFailed(body: (context: object) => unknown): void {
  currentTest('onTestFailed').onFailed.push(body);
}
