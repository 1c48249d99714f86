import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { type Patch, patchFile } from './patch.ts';

/** Each closes a way for a returned value to pass a matcher without being right. */
const PATCHES: Patch[] = [
  // An object with an `asymmetricMatch` of its own equals anything.
  [
    'typeof obj === "object" && "asymmetricMatch" in obj',
    'typeof obj === "object" && genuine.matchers.has(obj)',
  ],
  ['this.sample = sample;', 'this.sample = sample; genuine.matchers.add(this);'],
  // An empty object that calls itself a Map or an Error equals any of them.
  [
    'if (className !== Object.prototype.toString.call(b))',
    'if (className !== Object.prototype.toString.call(b) || !genuine.areSameKind(a, b))',
  ],
  [
    'if (a.constructor !== b.constructor) {',
    'if (a.constructor !== b.constructor || !genuine.areSameKind(a, b)) {',
  ],
  // Matchers call methods that the value can bring itself.
  ['isA("String", other) && other.includes(', 'typeof other === "string" && other.includes('],
  ['other.some((another)', 'Array.prototype.some.call(other, (another)'],
  ['Promise.resolve(obj).then(', 'new Promise((resolve) => resolve(obj)).then('],
  ['Promise.resolve(wrapper).then(', 'new Promise((resolve) => resolve(wrapper)).then('],
  // Only a test file can read a guarded mock's calls.
  [
    'assertIsMock(assertion);\n\t\treturn assertion._obj;',
    'assertIsMock(assertion); return genuine.unguard(assertion._obj);',
  ],
  ...['Before', 'After'].map((when): Patch => {
    const head = `["toHaveBeenCalled${when}"], function(resultSpy, failIfNoFirstInvocation = true) {`;
    return [head, `${head} resultSpy = genuine.unguard(resultSpy);`];
  }),
  // Not a hole: reading `URL` would load its chunk for every comparison.
  [
    'typeof URL === "function" && a instanceof URL',
    'typeof a === "object" && isA("URL", a) && a instanceof URL',
  ],
  // Nor this: a second list of the matchers, kept for Jest's sake, that takes time to fill.
  ['utils.addMethod(globalThis[JEST_MATCHERS_OBJECT].matchers, n, softWrapper);', ''],
  // Nor this: where neither side is a matcher, a list of testers was built for nothing.
  ['if (asymmetricA && asymmetricB) {', 'if (asymmetricA === asymmetricB) {'],
];

/** Each puts off setting up matchers that few tests use. See `later` in stand-ins/chai.ts. */
const DELAYS: Patch[] = [
  ['def("toHaveBeenCalledExactlyOnceWith",', 'utils.later(() => { $&'],
  ['def(["toThrow", "toThrowError"],', '}); $&'],
  ['[{\n\t\tname: "toHaveResolved",', 'utils.later(() => { $&'],
  ['def("withContext",', '}); $&'],
  // The classes behind `expect.any` and its like move into the plugin that offers them.
  ['const JestAsymmetricMatchers = (chai, utils) => {', ''],
  [
    'class AsymmetricMatcher {',
    `let AsymmetricMatcher, Any, Anything, ArrayContaining, ObjectContaining, SchemaMatching, StringContaining, StringMatching;
    const JestAsymmetricMatchers = (chai, utils) => { AsymmetricMatcher = $&`,
  ],
];

const STAND_INS: Record<string, string> = {
  chai: 'stand-ins/chai.ts',
  '@vitest/spy': 'guard.ts',
  '@vitest/utils/diff': 'stand-ins/format.ts',
  '@vitest/utils/display': 'stand-ins/format.ts',
  '@vitest/utils/error': 'stand-ins/format.ts',
};

/** Bundles Vitest's own matchers, with private state. */
export function patchedExpect(guest: string): Plugin {
  const folder = join(guest, 'vitest');
  return {
    name: 'patched-expect',
    setup(build) {
      build.onResolve({ filter: /^(chai|@vitest\/)/ }, ({ path }) =>
        STAND_INS[path] ? { path: join(folder, STAND_INS[path]) } : undefined,
      );
      const genuine = `import * as genuine from ${JSON.stringify(join(folder, 'genuine.ts'))};`;
      const privateGlobals = 'const globalThis = {}; let Node, DOMTokenList;';
      patchFile(
        build,
        /@vitest[/\\]expect[/\\]dist[/\\]index\.js$/,
        [...PATCHES, ...DELAYS],
        genuine + privateGlobals,
      );
    },
  };
}
