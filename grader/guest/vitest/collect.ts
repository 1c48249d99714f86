import { waitFor } from '../event-loop.ts';
import type { CollectedTest } from '../protocol.ts';
import { fillTitle, tableRows } from './each.ts';
import { refuseUnknown } from './unsupported.ts';

export type Body = (...args: unknown[]) => unknown;
type HookName = 'beforeAll' | 'afterAll' | 'beforeEach' | 'afterEach';

export interface Step {
  body: Body;
  timeoutMs: number;
}

interface Options {
  skip?: boolean;
  only?: boolean;
  todo?: boolean;
  fails?: boolean;
  timeout?: number;
}

export interface Node {
  name: string;
  body?: Body;
  options: Options;
  /** The enclosing suites, from the file's own inwards. */
  suites: Suite[];
  stack?: string;
}

export interface Suite extends Node {
  children: (Suite | Node)[];
  hooks: Record<HookName, Step[]>;
}

const HOOK_TIMEOUT_MS = 10_000;

/** The file's tests, in the order that they run. */
export const collected: { tests: (Node & { skipped: boolean })[] } = { tests: [] };

let current: Suite;
let locating = false;

/** Loads a file, runs its `describe` bodies and lists its tests. */
export async function collectTests(
  load: () => Promise<unknown>,
  locate: boolean,
): Promise<CollectedTest[]> {
  const file = (current = toSuite({ name: '', options: {}, suites: [] }));
  locating = locate;
  await load();
  const tests = await flatten(file);

  const lineage = (test: Node): Node[] => [...test.suites, test];
  const isFocused = (test: Node): boolean => lineage(test).some(({ options }) => options.only);
  const hasFocus = tests.some(isFocused);
  collected.tests = tests.map((test) => ({
    ...test,
    skipped:
      !test.body ||
      (hasFocus && !isFocused(test)) ||
      lineage(test).some(({ options }) => options.skip || options.todo),
  }));
  return collected.tests.map(({ skipped, stack, ...test }) => ({
    name: lineage(test)
      .slice(1)
      .map(({ name }) => name)
      .join(' > '),
    skipped,
    stack,
  }));
}

async function flatten(suite: Suite): Promise<Node[]> {
  current = suite;
  if (suite.body) await waitFor(() => suite.body?.(test), HOOK_TIMEOUT_MS);
  const tests: Node[] = [];
  for (const child of suite.children)
    tests.push(...('children' in child ? await flatten(child) : [child]));
  return tests;
}

function toSuite(node: Node): Suite {
  return {
    ...node,
    children: [],
    hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] },
  };
}

/** Builds `test` or `describe`, with modifiers that chain in any order. */
function declarer(kind: 'test' | 'describe', modifiers: Options = {}): Body {
  const declare = (title: unknown, ...rest: unknown[]): void => {
    const given = rest.find((argument) => typeof argument !== 'function');
    const node: Node = {
      name: typeof title === 'function' ? title.name : String(title),
      body: rest.find((argument) => typeof argument === 'function') as Body | undefined,
      options: {
        timeout: current.options.timeout,
        ...modifiers,
        ...(typeof given === 'number' ? { timeout: given } : (given as Options | undefined)),
      },
      suites: [...current.suites, current],
      stack: locating ? new Error().stack : undefined,
    };
    current.children.push(kind === 'test' ? node : toSuite(node));
  };
  const parametrise =
    (spread: boolean) =>
    (table: readonly unknown[], ...cells: unknown[]) =>
    (title: string, ...rest: unknown[]): void => {
      const rows = tableRows(table, cells);
      const spreads = spread && rows.every(Array.isArray);
      rows.forEach((row, index) => {
        const bind =
          (body: Body): Body =>
          (context) =>
            spreads ? body(...(row as unknown[])) : body(row, ...(spread ? [] : [context]));
        declare(
          fillTitle(title, Array.isArray(row) ? row : [row], index),
          ...rest.map((argument) =>
            typeof argument === 'function' ? bind(argument as Body) : argument,
          ),
        );
      });
    };
  const modified = (more: Options): Body => declarer(kind, { ...modifiers, ...more });

  Object.assign(declare, {
    each: parametrise(true),
    for: parametrise(false),
    skipIf: (condition: unknown) => modified(condition ? { skip: true } : {}),
    runIf: (condition: unknown) => modified(condition ? {} : { skip: true }),
  });
  // Concurrent tests run in turn: waiting costs nothing here.
  for (const name of ['skip', 'only', 'todo', 'fails', 'concurrent', 'sequential']) {
    Object.defineProperty(declare, name, { get: () => modified({ [name]: true }) });
  }
  return refuseUnknown(declare, `${kind}.`);
}

export const test = declarer('test');
export const describe = declarer('describe');

export function hook(name: HookName): (body: Body, timeoutMs?: number) => void {
  return (body, timeoutMs = HOOK_TIMEOUT_MS) => void current.hooks[name].push({ body, timeoutMs });
}
