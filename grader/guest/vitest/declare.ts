// `describe`, `test` and the hooks, which add to the suite that is being collected.
import { MAX_TESTS, TOO_MANY_TESTS } from '../protocol.ts';
import { config } from './config.ts';
import { fillTitle, tableRows } from './each.ts';
import { Fixtures } from './fixtures.ts';
import { destructuredNames } from './parameters.ts';
import {
  type Body,
  collecting,
  type HookName,
  HOOKS,
  type Options,
  type Suite,
  type Test,
} from './tree.ts';
import { refuse, refuseUnknown } from './unsupported.ts';

type Kind = 'test' | 'describe';

interface Chain {
  kind: Kind;
  modifiers: Options;
  fixtures?: Fixtures;
}

interface Declaration {
  name: string;
  options: Options;
  body?: Body;
  wanted(): string[];
}

/** Tests run in turn and as written, whatever the last three ask. `sequential` is Vitest 4's. */
const MODIFIERS = {
  test: ['skip', 'only', 'todo', 'fails', 'concurrent', 'sequential'],
  describe: ['skip', 'only', 'todo', 'shuffle', 'concurrent', 'sequential'],
};

/** A stack takes V8 longer the further down its file it is, so later tests go without a line. */
const MAX_LOCATED = 5000;

export const hooks = hooksFor(undefined);
export const describe = declarer({ kind: 'describe', modifiers: {} });
export const test = declarer({ kind: 'test', modifiers: {} });

/** Builds `test` or `describe`. */
function declarer(chain: Chain): Body {
  const declare: Body = (title, second, third) => add(chain, readArguments(title, second, third));
  return refuseUnknown(declare, `${chain.kind}.`, () => addMembers(declare, chain));
}

/** Its modifiers chain in any order. */
function addMembers(declare: Body, chain: Chain): void {
  const { kind, modifiers, fixtures } = chain;
  const modified = (more: Options): Body =>
    declarer({ ...chain, modifiers: { ...modifiers, ...more } });
  Object.assign(declare, {
    each: parametrised(chain, true),
    for: parametrised(chain, false),
    skipIf: (condition: unknown) => modified({ skip: Boolean(condition) }),
    runIf: (condition: unknown) => modified({ skip: !condition }),
  });
  for (const name of MODIFIERS[kind])
    Object.defineProperty(declare, name, { get: () => modified({ [name]: true }) });
  if (kind === 'describe') return;

  const override = (...args: unknown[]): Body => {
    (fixtures ?? refuse('test.override', 'test.extend')).override(args, currentSuite());
    return declare;
  };
  Object.assign(declare, fixtures ? hooksFor(fixtures) : hooks, {
    describe,
    suite: describe,
    override,
    scoped: override,
    extend: (...args: unknown[]) =>
      declarer({ kind, modifiers: {}, fixtures: new Fixtures(args, currentSuite(), fixtures) }),
  });
}

function readArguments(title: unknown, second: unknown, third: unknown): Declaration {
  if (typeof third === 'object' && third !== null)
    throw new TypeError('Options go before the function: test(name, { … }, fn).');
  const last = typeof second === 'function' ? second : third;
  const body = typeof last === 'function' ? (last as Body) : undefined;
  const given = typeof second === 'object' ? (second ?? {}) : {};
  return {
    name: typeof title === 'function' ? title.name || '<anonymous>' : String(title),
    options: typeof third === 'number' ? { timeout: third } : given,
    body,
    wanted: () => (body ? destructuredNames(body, 0) : []),
  };
}

/** `each` spreads a row over the parameters. `for` passes it whole, before the test's context. */
function parametrised(chain: Chain, isEach: boolean) {
  return (table: readonly unknown[], ...cells: unknown[]) =>
    (title: unknown, second: unknown, third: unknown): void => {
      const { name, options, body } = readArguments(title, second, third);
      const rows = tableRows(table, cells);
      const spreads = isEach && rows.every(Array.isArray);
      const takesContext = !isEach && chain.kind === 'test';
      rows.forEach((row, index) => {
        const values = spreads ? (row as unknown[]) : [row];
        add(chain, {
          name: fillTitle(name, Array.isArray(row) ? row : [row], index),
          options,
          body: body && ((context) => body(...values, ...(takesContext ? [context] : []))),
          wanted: () => (body && takesContext ? destructuredNames(body, 1) : []),
        });
      });
    };
}

function add({ kind, modifiers, fixtures }: Chain, declaration: Declaration): void {
  const parent = currentSuite();
  if (kind === 'test' && ++collecting.tests > MAX_TESTS) throw new Error(TOO_MANY_TESTS);
  const { name, body, wanted } = declaration;
  const options: Options = { ...parent.options };
  Object.assign(
    options,
    kind === 'test' ? modifiers : modifiers.concurrent && { concurrent: true },
  );
  for (const [key, value] of Object.entries(declaration.options))
    if (value !== undefined) Reflect.set(options, key, value);
  if (options.meta) options.meta = { ...parent.options.meta, ...options.meta };
  // Vitest takes only the tags that its configuration defines, and an exercise has none.
  if (options.tags?.length) refuse(`${kind}(…, { tags })`);
  const { only, skip, todo } = kind === 'test' ? options : { ...options, ...modifiers };
  const mode: Test['mode'] = only ? 'only' : skip || todo || !body ? 'skip' : 'run';
  const stack =
    collecting.withStacks && collecting.tests <= MAX_LOCATED ? new Error().stack : undefined;
  const suites = parent.suites.concat(parent);
  const fullName = parent.suites.length > 0 ? `${parent.fullName} > ${name}` : name;
  const timeoutMs = options.timeout ?? config.testTimeout;
  parent.children.push(
    kind === 'test'
      ? { name, fullName, mode, body, options, suites, stack, timeoutMs, fixtures, wanted }
      : { name, fullName, mode, body, options, suites, stack, children: [], hooks: {} },
  );
}

function hooksFor(fixtures: Fixtures | undefined): Record<HookName, Body> {
  const hook =
    (name: HookName) =>
    (body: Body, timeoutMs = config.hookTimeout): void => {
      if (typeof body !== 'function') throw new TypeError(`${name}() takes a function.`);
      collecting.hasHooks = true;
      // As in Vitest, one that a running test adds is never run.
      if (collecting.suite)
        (collecting.suite.hooks[name] ??= []).push({ body, timeoutMs, fixtures });
    };
  return Object.fromEntries(HOOKS.map((name) => [name, hook(name)])) as Record<HookName, Body>;
}

function currentSuite(): Suite {
  if (!collecting.suite) throw new Error('A test cannot declare tests. Put them in a describe.');
  return collecting.suite;
}
