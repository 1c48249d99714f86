// The part of Vitest that the grader offers to test files.

type Callable = (...args: any[]) => any;
type Body<Args extends readonly unknown[]> = (...args: Args) => unknown;

interface TestContext {
  expect: ExpectStatic;
  skip(note?: string): never;
  onTestFinished(cleanUp: () => unknown): void;
}
interface Declarer<Args extends unknown[]> {
  (name: string, body?: Body<Args>, timeoutMs?: number): void;
  (name: string, options: { timeout?: number; skip?: boolean }, body?: Body<Args>): void;
  each<Row extends readonly unknown[] | [unknown]>(
    rows: readonly Row[],
  ): (name: string, body: Body<[...Row]>, timeoutMs?: number) => void;
  each<Row>(rows: readonly Row[]): (name: string, body: Body<[Row]>, timeoutMs?: number) => void;
  each(
    table: TemplateStringsArray,
    ...cells: unknown[]
  ): (name: string, body: Body<[any]>, timeoutMs?: number) => void;
  for<Row>(rows: readonly Row[]): (name: string, body: Body<[Row, ...Args]>) => void;
  skip: this;
  only: this;
  todo: this;
  concurrent: this;
  sequential: this;
  skipIf(condition: unknown): this;
  runIf(condition: unknown): this;
}
export const describe: Declarer<[]>;
export const suite: typeof describe;
export const test: Declarer<[context: TestContext]> & { fails: Declarer<[context: TestContext]> };
export const it: typeof test;
export function beforeAll(hook: () => unknown, timeoutMs?: number): void;
export function afterAll(hook: () => unknown, timeoutMs?: number): void;
export function beforeEach(hook: Body<[TestContext]>, timeoutMs?: number): void;
export function afterEach(hook: Body<[TestContext]>, timeoutMs?: number): void;
export function onTestFinished(cleanUp: () => unknown): void;
export function onTestFailed(hook: () => unknown): void;

/** Augment this interface to type the matchers that you add with `expect.extend`. */
export interface Matchers<T = any> {}
export interface Assertion<T = any> extends Matchers<T>, Checks<void> {
  not: Assertion<T>;
  resolves: Later;
  rejects: Later;
}
interface Later extends Checks<Promise<void>> {
  not: Later;
}
type Checks<Result> = { [Name in keyof Arguments]: (...args: Arguments[Name]) => Result };
interface Arguments
  extends
    Record<`toBe${'Defined' | 'Undefined' | 'Null' | 'Nullable' | 'NaN' | 'Truthy' | 'Falsy'}`, []>,
    Record<`toBe${'Greater' | 'Less'}Than${'' | 'OrEqual'}`, [limit: number | bigint]>,
    Record<`to${'Be' | 'Equal' | 'StrictEqual' | 'Contain' | 'ContainEqual'}`, [expected: unknown]>,
    Record<`toThrow${'' | 'Error'}`, [expected?: unknown]>,
    Record<`toHave${'BeenCalled' | 'BeenCalledOnce' | 'Returned' | 'Resolved'}`, []>,
    Record<`toHave${'BeenCalled' | 'Returned' | 'Resolved'}Times`, [times: number]>,
    Record<`toHaveBeen${'Called' | 'LastCalled' | 'CalledExactlyOnce'}With`, unknown[]>,
    Record<`toHave${'' | 'Last'}${'Returned' | 'Resolved'}With`, [value: unknown]>,
    Record<`toHaveNth${'Returned' | 'Resolved'}With`, [nth: number, value: unknown]>,
    Record<`toHaveBeenCalled${'Before' | 'After'}`, [other: MockInstance]> {
  toBeCloseTo: [expected: number, digits?: number];
  toBeInstanceOf: [expected: unknown];
  toBeOneOf: [choices: Iterable<unknown>];
  toBeTypeOf: [
    type:
      'bigint' | 'boolean' | 'function' | 'number' | 'object' | 'string' | 'symbol' | 'undefined',
  ];
  toHaveBeenNthCalledWith: [nth: number, ...args: unknown[]];
  toHaveLength: [length: number];
  toHaveProperty: [path: string | (string | number)[], value?: unknown];
  toMatch: [pattern: string | RegExp];
  toMatchObject: [expected: object];
  toSatisfy: [predicate: (value: any) => boolean, message?: string];
}

interface AsymmetricMatchers {
  arrayContaining(items: readonly unknown[]): any;
  objectContaining(fields: object): any;
  stringContaining(part: string): any;
  stringMatching(pattern: string | RegExp): any;
  closeTo(expected: number, digits?: number): any;
}
type MatcherResult = { pass: boolean; message(): string; actual?: unknown; expected?: unknown };
export interface ExpectStatic extends AsymmetricMatchers {
  <T>(actual: T, message?: string): Assertion<T>;
  soft<T>(actual: T, message?: string): Assertion<T>;
  not: AsymmetricMatchers;
  any(type: unknown): any;
  anything(): any;
  assertions(count: number): void;
  hasAssertions(): void;
  fail(message?: string): never;
  addEqualityTesters(testers: ((first: any, second: any) => boolean | undefined)[]): void;
  unreachable(message?: string): never;
  extend(
    matchers: Record<
      string,
      (this: any, actual: any, ...args: any[]) => MatcherResult | Promise<MatcherResult>
    >,
  ): void;
}
export const expect: ExpectStatic;

export interface MockInstance<F extends Callable = Callable> {
  mock: {
    calls: Parameters<F>[];
    lastCall: Parameters<F> | undefined;
    results: { type: 'return' | 'throw' | 'incomplete'; value: any }[];
    settledResults: { type: 'fulfilled' | 'rejected' | 'incomplete'; value: any }[];
    contexts: unknown[];
    instances: unknown[];
    invocationCallOrder: number[];
  };
  mockImplementation(body: (...args: Parameters<F>) => ReturnType<F>): this;
  mockImplementationOnce(body: (...args: Parameters<F>) => ReturnType<F>): this;
  mockReturnValue(value: ReturnType<F>): this;
  mockReturnValueOnce(value: ReturnType<F>): this;
  mockResolvedValue(value: Awaited<ReturnType<F>>): this;
  mockResolvedValueOnce(value: Awaited<ReturnType<F>>): this;
  mockRejectedValue(error: unknown): this;
  mockRejectedValueOnce(error: unknown): this;
  mockReturnThis(): this;
  mockName(name: string): this;
  mockClear(): this;
  mockReset(): this;
  mockRestore(): void;
}
export interface Mock<F extends Callable = Callable> extends MockInstance<F> {
  (...args: Parameters<F>): ReturnType<F>;
}

type Advances = {
  advanceTimersByTime: [ms: number];
  advanceTimersToNextTimer: [];
  runAllTimers: [];
  runOnlyPendingTimers: [];
};
export const vi: { [Name in keyof Advances]: (...args: Advances[Name]) => void } & {
  [Name in keyof Advances as `${Name}Async`]: (...args: Advances[Name]) => Promise<void>;
} & {
  fn<F extends Callable = Callable>(body?: F): Mock<F>;
  spyOn<T, Key extends keyof T>(object: T, method: Key): Mock<Extract<T[Key], Callable>>;
  spyOn<T, Key extends keyof T>(object: T, property: Key, accessor: 'get' | 'set'): Mock;
  mocked<F extends Callable>(mock: F): Mock<F>;
  isMockFunction(value: unknown): value is Mock;
  clearAllMocks(): void;
  resetAllMocks(): void;
  restoreAllMocks(): void;
  useFakeTimers(options?: { now?: number | Date; toFake?: string[] }): void;
  useRealTimers(): void;
  isFakeTimers(): boolean;
  setSystemTime(time: number | string | Date): void;
  getMockedSystemTime(): Date | null;
  getRealSystemTime(): number;
  getTimerCount(): number;
  clearAllTimers(): void;
};

export {};
