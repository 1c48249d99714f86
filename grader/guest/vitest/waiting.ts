// `vi.waitFor`, `vi.waitUntil` and `expect.poll`. They wait in virtual time, and move the fake timers.
import { realTimers, sleep } from '../realm/timers.ts';
import { advanceIfFake } from './fake-timers.ts';
import { currentTest } from './running.ts';
import type { Assertion } from './stand-ins/chai.ts';
import type { Body } from './tree.ts';

export interface WaitOptions {
  interval?: number;
  timeout?: number;
  message?: string;
}

const NOT_POLLED = /Snapshot$|^(throws|toThrow(Error)?)$/;

export function waitFor(check: Body, options?: number | WaitOptions): Promise<unknown> {
  return checkOften('waitFor', check, options);
}

export function waitUntil(check: Body, options?: number | WaitOptions): Promise<unknown> {
  return checkOften('waitUntil', check, options);
}

/** `waitFor` goes on while the check throws, and `waitUntil` while it gives nothing. */
function checkOften(
  name: 'waitFor' | 'waitUntil',
  check: Body,
  options: number | WaitOptions = {},
): Promise<unknown> {
  const given: WaitOptions = typeof options === 'number' ? { timeout: options } : options;
  const { interval = 50, timeout = 1000, message } = given;
  const origin = new Error(`Timed out in ${name}!`);
  const { promise, resolve, reject } = Promise.withResolvers();
  let lastError: unknown;
  let isChecking = false;

  const end = (settle: (value: unknown) => void, value: unknown): void => {
    for (const timer of timers) realTimers.clearTimeout(timer);
    settle(value);
  };
  const fail = (): void => end(reject, explained(lastError ?? origin, origin, message));
  const checkOnce = async (): Promise<void> => {
    advanceIfFake(interval);
    if (isChecking) return;
    isChecking = true;
    try {
      const value: unknown = await check();
      if (name === 'waitFor' || value) end(resolve, value);
    } catch (error) {
      lastError = error;
      if (name === 'waitUntil') fail();
    }
    isChecking = false;
  };
  const tick = (): void => void checkOnce().catch((error: unknown) => end(reject, error));
  const timers = [realTimers.setTimeout(fail, timeout), realTimers.setInterval(tick, interval)];
  tick();
  return promise;
}

/** An assertion whose matcher is tried on `read()` until it passes. */
export function poll(assertion: Assertion, read: Body, options: WaitOptions): Assertion {
  const test = currentTest('expect.poll');
  assertion.flags.poll = true;
  const polled: Assertion = new Proxy(assertion, {
    get(target, key): unknown {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== 'function') return member === target ? polled : member;
      if (NOT_POLLED.test(String(key)))
        throw new SyntaxError(`expect.poll() cannot take .${String(key)}(). Use vi.waitFor().`);
      return (...args: unknown[]) => {
        const origin = new Error(`expect.poll(…).${String(key)}() was not awaited.`);
        const match = (value: unknown): unknown => {
          assertion.flags.object = value;
          return member.apply(assertion, args);
        };
        let started: Promise<void> | undefined;
        const start = (): Promise<void> => (started ??= matchOften(read, match, options, origin));
        test.onFinished.push(() => {
          if (!started) throw origin;
        });
        return {
          then: (...handlers: []) => start().then(...handlers),
          catch: (...handlers: []) => start().catch(...handlers),
          finally: (...handlers: []) => start().finally(...handlers),
        };
      };
    },
  });
  return polled;
}

async function matchOften(
  read: Body,
  match: Body,
  { interval = 50, timeout = 1000 }: WaitOptions,
  origin: Error,
): Promise<void> {
  const abort = new AbortController();
  const late = Promise.withResolvers<false>();
  const timer = realTimers.setTimeout(() => (abort.abort(), late.resolve(false)), timeout);
  const isInTime = (work: Promise<unknown>): Promise<boolean> =>
    Promise.race([work.then(() => true), late.promise]);
  const attempt = async (): Promise<unknown> => match(await read({ signal: abort.signal }));
  let lastError: unknown = new Error("expect.poll() function didn't resolve in time.");
  try {
    for (;;) {
      try {
        if (await isInTime(attempt())) return;
        break;
      } catch (error) {
        lastError = error;
      }
      if (!(await isInTime(sleep(interval)))) break;
      advanceIfFake(interval);
    }
  } finally {
    realTimers.clearTimeout(timer);
  }
  throw explained(lastError, origin);
}

/** An error from a timer has no frame of the test that waited. */
function explained(error: unknown, origin: Error, message?: string): unknown {
  if (!Error.isError(error)) return error;
  if (message) Reflect.set(error, 'message', `${message}: ${error.message}`);
  if (error !== origin) Reflect.set(error, 'stack', `${error.stack}\n${origin.stack}`);
  return error;
}
