import { hasTimedOut } from '../failure.ts';
import { config } from './config.ts';
import { Context, describeSuite } from './context.ts';
import { checkAssertionCount } from './expect.ts';
import type { Provided } from './fixtures.ts';
import { destructuredNames } from './parameters.ts';
import { running, type RunningTest } from './running.ts';
import { clearAllMocks, resetAllMocks, restoreAllMocks } from './spies.ts';
import { AssertionError } from './stand-ins/chai.ts';
import { firstHalf, runSteps, unwind } from './steps.ts';
import { type Body, collecting, type Hook, type Step, type Suite, type Test } from './tree.ts';

/** Runs a test once, inside its hooks and fixtures, in Vitest's order. */
export async function tryTest(test: Test, meta: RunningTest['meta']): Promise<RunningTest> {
  const errors: unknown[] = [];
  const task: RunningTest = {
    type: 'test',
    name: test.name,
    fullTestName: test.fullName,
    fails: test.options.fails,
    meta,
    result: { state: 'run', errors },
    onFinished: [],
    onFailed: [],
    isSkipped: false,
    tallies: [{ count: 0 }],
  };
  const provided: Provided = { context: new Context(test, task), ready: [], cleanUps: [] };
  running.test = task;

  // Each `await` is for tests that need it: most have no hook, and every grading pays for these.
  const arounds = hooksOf(test, 'aroundEach');
  if (arounds.length > 0) await runAround(arounds, test, task, provided);
  else await runInside(test, task, provided);
  if (provided.cleanUps.length > 0) await unwind(provided.cleanUps, errors);
  running.test = undefined;

  if (task.fails && errors.splice(0).length === 0)
    errors.push(new AssertionError('Expect test to fail'));
  return task;
}

async function runAround(
  hooks: Hook[],
  test: Test,
  task: RunningTest,
  provided: Provided,
): Promise<void> {
  const { errors } = task.result;
  const secondHalves: Step[] = [];
  const halves = hooks.map((hook) =>
    firstHalf('aroundEach', hook, async () => {
      await test.fixtures?.provide(destructuredNames(hook.body, 1), test.suites, provided);
      return [provided.context, describeSuite(test.suites.at(-1) as Suite)];
    }),
  );
  if (await runSteps(halves, errors, secondHalves)) await runInside(test, task, provided);
  await unwind(secondHalves, errors);
}

async function runInside(test: Test, task: RunningTest, provided: Provided): Promise<void> {
  const { errors } = task.result;
  const { context } = provided;
  const outerFixtures = provided.cleanUps.length;
  const withFixtures = (wanted: () => string[], run: () => unknown): unknown =>
    test.fixtures ? test.fixtures.provide(wanted(), test.suites, provided).then(run) : run();
  const toStep = ({ body, timeoutMs }: Hook): Step => ({
    body: () =>
      withFixtures(
        () => destructuredNames(body, 0),
        () => body(context),
      ),
    timeoutMs,
  });
  const body = async (): Promise<void> => {
    await withFixtures(test.wanted, () => test.body?.call(undefined, context));
    if (task.promises) await Promise.all(task.promises);
    checkAssertionCount(task);
  };
  if (config.restoreMocks) restoreAllMocks();
  if (config.mockReset) resetAllMocks();
  if (config.clearMocks) clearAllMocks();

  const cleanUps: Step[] = [];
  const before = hooksOf(test, 'beforeEach').map(toStep);
  await runSteps([...before, { body, timeoutMs: test.timeoutMs }], errors, cleanUps);
  if (errors.some(hasTimedOut)) task.abort?.abort(errors.at(-1));
  updateState(task);

  const after = cleanUps.concat(hooksOf(test, 'afterEach').map(toStep));
  if (after.length > 0) await runSteps(after.reverse(), errors);
  if (test.fixtures) await unwind(provided.cleanUps, errors, outerFixtures);
  updateState(task);
  const withContext = (step: Step | Body): Step | Body =>
    typeof step === 'function' ? step : { ...step, body: () => step.body.call(undefined, context) };
  if (task.onFinished.length > 0) await unwind(task.onFinished.map(withContext), errors);
  if (errors.length > 0) await unwind(task.onFailed.map(withContext), errors);
}

function updateState({ result }: RunningTest): void {
  result.state = result.errors.length > 0 ? 'fail' : 'pass';
}

function hooksOf({ suites }: Test, name: 'aroundEach' | 'beforeEach' | 'afterEach'): Hook[] {
  return collecting.hasHooks ? suites.flatMap(({ hooks }) => hooks[name] ?? []) : [];
}
