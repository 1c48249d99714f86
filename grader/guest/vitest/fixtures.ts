// What `test.extend` defines: values that are set up for the tests that name them.
import { handOver } from './hand-over.ts';
import { destructuredNames } from './parameters.ts';

type Body = (...args: unknown[]) => unknown;

/** All that fixtures need of a suite: those that enclose it. */
interface Suite {
  suites: Suite[];
}

/** From the shortest life to the longest. A worker runs one file here, so the last two are alike. */
const SCOPES = ['test', 'file', 'worker'];
const OPTION_KEYS = ['auto', 'scope', 'injected'];
const BUILT_IN = ['task', 'signal', 'onTestFailed', 'onTestFinished', 'skip', 'annotate', 'bench'];

interface Fixture {
  name: string;
  auto: boolean;
  scope: string;
  needs: string[];
  run: (context: object, use: (value: unknown) => Promise<void>) => unknown;
  /** The fixture of the same name that this one replaces, and may build on. */
  base?: Fixture;
}
type Definition = Pick<Fixture, 'name' | 'needs' | 'run'> & { options?: Partial<Fixture> };

/** The fixtures that are set up for a test, or for a file. */
export interface Provided {
  context: object;
  ready: Fixture[];
  cleanUps: (() => unknown)[];
}

/** To be run after the file's last test. */
export const fileCleanUps: Provided['cleanUps'] = [];

export class Fixtures {
  #fixtures: Map<string, Fixture>;
  readonly #overrides = new WeakMap<Suite, Map<string, Fixture>>();
  readonly #ofFile: Provided = { context: {}, ready: [], cleanUps: fileCleanUps };

  constructor(args: unknown[], suite: Suite, extended?: Fixtures) {
    this.#fixtures = withDefinitions(extended ? extended.#fixtures : new Map(), args, suite);
  }

  override(args: unknown[], suite: Suite): void {
    const fixtures = withDefinitions(this.#within([...suite.suites, suite]), args, suite);
    if (suite.suites.length === 0) this.#fixtures = fixtures;
    else this.#overrides.set(suite, fixtures);
  }

  /** Sets up these fixtures, and the automatic ones. A suite's hook has no `ofTest`. */
  async provide(wanted: string[], suites: Suite[], ofTest?: Provided): Promise<object> {
    const fixtures = this.#within(suites);
    const setUp = async (fixture: Fixture | undefined, path: Fixture[]): Promise<void> => {
      if (!fixture) return;
      const { name, needs, base, scope, run } = fixture;
      if (path.includes(fixture)) throw new Error(`The fixture "${name}" depends on itself.`);
      const owner = scope === 'test' ? ofTest : this.#ofFile;
      if (!owner) throw new Error(`The fixture "${name}" is for tests, not for a suite's hook.`);
      for (const need of needs)
        await setUp(need === name ? base : fixtures.get(need), [...path, fixture]);
      if (!owner.ready.includes(fixture)) {
        const { value, finish } = await handOver(`The fixture "${name}"`, (use) =>
          run(owner.context, use),
        );
        give(owner.context, name, value);
        owner.ready.push(fixture);
        owner.cleanUps.push(finish);
      }
      if (ofTest) give(ofTest.context, name, Reflect.get(owner.context, name));
    };
    for (const fixture of fixtures.values()) {
      const isAutomatic = fixture.auto && (ofTest || fixture.scope !== 'test');
      if (isAutomatic || wanted.includes(fixture.name)) await setUp(fixture, []);
    }
    return (ofTest ?? this.#ofFile).context;
  }

  #within(suites: Suite[]): Map<string, Fixture> {
    return suites.map((suite) => this.#overrides.get(suite)).findLast(Boolean) ?? this.#fixtures;
  }
}

/** A fixture may take the name of one of the context's getters. */
function give(context: object, name: string, value: unknown): void {
  Object.defineProperty(context, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

function withDefinitions(
  known: Map<string, Fixture>,
  args: unknown[],
  suite: Suite,
): Map<string, Fixture> {
  const fixtures = new Map(known);
  for (const { options, ...definition } of readDefinitions(args)) {
    const base = fixtures.get(definition.name);
    const { auto = false, scope = 'test' } = options ?? base ?? {};
    if (!SCOPES.includes(scope) || (scope !== 'test' && suite.suites.length > 0))
      throw new Error(`The fixture "${definition.name}" cannot have the scope "${scope}" here.`);
    if (base && (base.scope !== scope || base.auto !== auto))
      throw new Error(`The fixture "${definition.name}" was defined with other options.`);
    fixtures.set(definition.name, { ...definition, auto, scope, base });
  }
  for (const { name, needs, scope, base } of fixtures.values()) {
    for (const need of needs.filter((need) => !BUILT_IN.includes(need))) {
      const needed = need === name ? base : fixtures.get(need);
      if (!needed || SCOPES.indexOf(needed.scope) < SCOPES.indexOf(scope))
        throw new Error(`The fixture "${name}" needs "${need}", which is unknown or ends sooner.`);
    }
  }
  return fixtures;
}

/** `extend({ name: definition })`, or `extend(name, options?, value)`, whose function returns its value. */
function readDefinitions([first, second, third]: unknown[]): Definition[] {
  if (typeof first !== 'string') {
    return Object.entries(first as object).map(([name, given]: [string, unknown]) => {
      const [value, options] = Array.isArray(given) && isOptions(given[1]) ? given : [given];
      return { ...define(name, value), options: options as Definition['options'] };
    });
  }
  const hasOptions = third !== undefined || isOptions(second);
  const value = hasOptions ? (third ?? {}) : second;
  const options = hasOptions ? (second as Definition['options']) : undefined;
  const built = typeof value === 'function' && { run: usingResultOf(value as Body) };
  return [{ ...define(first, value), ...built, options }];
}

function define(name: string, value: unknown): Definition {
  if (typeof value !== 'function') return { name, needs: [], run: (_, use) => use(value) };
  return { name, needs: destructuredNames(value, 0), run: value as Fixture['run'] };
}

function usingResultOf(build: Body): Fixture['run'] {
  return async (context, use) => {
    let cleanUp: Body | undefined;
    const onCleanup = (given: Body): void => {
      if (cleanUp) throw new Error('onCleanup can only be called once per fixture.');
      cleanUp = given;
    };
    await use(await build(context, { onCleanup }));
    await cleanUp?.();
  };
}

function isOptions(value: unknown): boolean {
  return OPTION_KEYS.some((key) => Object.hasOwn(Object(value) as object, key));
}
