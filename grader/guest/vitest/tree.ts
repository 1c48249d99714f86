// A test file's suites and tests, as its `describe` and `test` calls build them.
import type { Fixtures } from './fixtures.ts';

export type Body = (...args: unknown[]) => unknown;

export const HOOKS = [
  'beforeAll',
  'afterAll',
  'aroundAll',
  'beforeEach',
  'afterEach',
  'aroundEach',
] as const;
export type HookName = (typeof HOOKS)[number];

export interface Step {
  body: Body;
  timeoutMs: number;
}

export interface Hook extends Step {
  /** Those of the `test` that it was called on, as in `test.beforeAll`. */
  fixtures?: Fixtures;
}

export interface Retry {
  count?: number;
  delay?: number;
  condition?: RegExp | ((error: unknown) => boolean);
}

export interface Options {
  skip?: boolean;
  only?: boolean;
  todo?: boolean;
  fails?: boolean;
  concurrent?: boolean;
  timeout?: number;
  retry?: number | Retry;
  repeats?: number;
  meta?: object;
  tags?: string | string[];
}

interface Node {
  name: string;
  /** With the names of its suites. */
  fullName: string;
  mode: 'run' | 'only' | 'skip';
  body?: Body;
  /** Its own, over those of its suites. */
  options: Options;
  /** The enclosing suites, from the file's own inwards. */
  suites: Suite[];
  stack?: string;
}

export interface Test extends Node {
  timeoutMs: number;
  fixtures?: Fixtures;
  /** The fixtures that its body names. */
  wanted(): string[];
}

export interface Suite extends Node {
  children: (Suite | Test)[];
  hooks: Partial<Record<HookName, Hook[]>>;
}

export const collecting: {
  /** The suite whose body is running, if the file is still being collected. */
  suite?: Suite;
  withStacks?: boolean;
  tests: number;
  /** Most files have none, and then no test need look for any. */
  hasHooks?: boolean;
} = { tests: 0 };
