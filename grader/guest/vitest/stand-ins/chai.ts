// The part of chai that Vitest's matchers are written against. Setting up the real one takes more
// CPU than all the rest of a grading.
import { comparisons } from '../../failure.ts';
import { harden } from '../../realm/harden.ts';
import { refuse, refuseUnknown } from '../unsupported.ts';
import { inspect } from './format.ts';

type Method = (this: Assertion, ...args: unknown[]) => unknown;
type MessageArguments = [
  pass: unknown,
  message: string,
  negated: string,
  expected?: unknown,
  actual?: unknown,
];

export class AssertionError extends Error {
  override name = 'AssertionError';

  constructor(
    message: string,
    values: { expected?: unknown; actual?: unknown } = {},
    matcher?: unknown,
  ) {
    super(message);
    // Learner code can reach the class only through one of these.
    harden(AssertionError);
    const { expected, actual } = values;
    comparisons.set(this, {
      matcher: typeof matcher === 'string' ? matcher : undefined,
      values: expected === undefined && actual === undefined ? undefined : { expected, actual },
    });
  }
}

export class Assertion {
  flags: Record<string, unknown>;

  constructor(flags: Record<string, unknown>) {
    this.flags = flags;
  }

  get _obj(): unknown {
    return this.flags.object;
  }

  get not(): this {
    this.flags.negate = true;
    return this;
  }

  assert(...args: MessageArguments): void {
    if (Boolean(args[0]) !== Boolean(this.flags.negate)) return;
    const values = { expected: args[3], actual: args.length > 4 ? args[4] : this._obj };
    const matcher = this.flags.negate ? `not.${String(this.flags._name)}` : this.flags._name;
    throw new AssertionError(getMessage(this, args), this.flags.negate ? {} : values, matcher);
  }

  instanceOf(type: abstract new () => unknown): void {
    const relation = `be an instance of ${type.name}`;
    this.assert(
      this._obj instanceof type,
      `expected #{this} to ${relation}`,
      `expected #{this} to not ${relation}`,
      undefined,
      undefined,
    );
  }

  contain(item: unknown): void {
    refuseUnless(this, 'toContain', 'contain');
    const pass = (this._obj as unknown[]).indexOf(item) !== -1;
    this.assert(
      pass,
      'expected #{this} to include #{exp}',
      'expected #{this} to not include #{exp}',
      item,
    );
  }

  get have(): { length(expected: number): void } {
    refuseUnless(this, 'toHaveLength', 'have');
    const value = this._obj as { length?: number } | null | undefined;
    const length = value instanceof Map || value instanceof Set ? value.size : value?.length;
    if (length === undefined)
      throw new AssertionError(`expected ${inspect(value, BRIEF)} to have property 'length'`);
    return {
      length: (expected) =>
        this.assert(
          length === expected,
          'expected #{this} to have a length of #{exp} but got #{act}',
          'expected #{this} to not have a length of #{act}',
          expected,
          length,
        ),
    };
  }

  throws(expected?: string | RegExp): void {
    refuseUnless(this, 'toThrow', 'throws');
    const run = this._obj;
    if (typeof run !== 'function')
      throw new AssertionError(`expected ${inspect(run, BRIEF)} to be a function`);
    try {
      run();
    } catch (thrown) {
      if (expected === undefined)
        return this.assert(true, '', 'expected no error but #{act} was thrown', undefined, thrown);
      const message: unknown =
        typeof thrown === 'string' ? thrown : (thrown as Error | undefined)?.message;
      const pass =
        typeof message === 'string' &&
        (typeof expected === 'string' ? message.includes(expected) : expected.test(message));
      return this.assert(
        pass,
        'expected an error matching #{exp} but got #{act}',
        'expected an error not matching #{exp}',
        expected,
        message,
      );
    }
    this.assert(false, 'expected the function to throw an error', '', undefined, undefined);
  }
}

/** Some members of chai are here only as far as one of Vitest's matchers needs them. */
function refuseUnless({ flags }: Assertion, matcher: string, member: string): void {
  if (!String(flags._name).startsWith(matcher)) refuse(`expect(…).${member}`, matcher);
}

const delayed: (() => void)[] = [];

/** Sets up the matchers that were left for `later`. It is called when a test names one that is not there. */
export function addDelayed(): void {
  for (const add of delayed.splice(0)) add();
}

refuseUnknown(Assertion.prototype, 'expect(…).', addDelayed);

const BRIEF = { truncate: 40 };

function getMessage(assertion: Assertion, args: MessageArguments): string {
  const { negate, message, object } = assertion.flags;
  const values: Record<string, unknown> = {
    this: object,
    exp: args[3],
    act: args.length > 4 ? args[4] : object,
  };
  let text = args[negate ? 2 : 1];
  // Some matchers word their message even when they pass, and a first regular expression is dear.
  if (text.includes('#{'))
    text = text.replace(/#\{(this|exp|act)\}/g, (_, name: string) => inspect(values[name], BRIEF));
  return message ? `${String(message)}: ${text}` : text;
}

function getPathInfo(root: unknown, path: string): { value: unknown; exists: boolean } {
  const keys = String(path).match(/(\\.|[^.[\]])+/g) ?? [''];
  let found = { value: root, exists: true };
  for (const key of keys.map((escaped) => escaped.replace(/\\([.[\]])/g, '$1'))) {
    const holder = Object(found.value ?? Object.create(null)) as Record<string, unknown>;
    found = { value: holder[key], exists: key in holder };
  }
  return found;
}

function addMethod(target: object, name: string, value: unknown): void {
  Object.defineProperty(target, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

export const util = {
  addMethod,
  getMessage,
  getPathInfo,
  later: (add: () => void): void => void delayed.push(add),
  inspect: (value: unknown): string => inspect(value, BRIEF),
  flag: (assertion: Assertion, name: string, ...value: unknown[]): unknown =>
    value.length > 0 ? (assertion.flags[name] = value[0]) : assertion.flags[name],
  addProperty: (target: object, name: string, get: () => unknown): void =>
    void Object.defineProperty(target, name, { get }),
  overwriteMethod(
    target: Record<string, Method>,
    name: string,
    wrap: (inner?: Method) => Method,
  ): void {
    if (Object.hasOwn(target, name)) addMethod(target, name, wrap(target[name]));
  },
};
