// Changes to a module's JavaScript, for what Vitest and Node do and an isolate cannot. Few modules
// need any, so the libraries load on first use.
import { createRequire } from 'node:module';
import type * as Mocker from '@vitest/mocker/transforms';
import type MagicString from 'magic-string';
import { type Node, parseSync, type Program, Visitor } from 'oxc-parser';

export interface Rewrites {
  /** It is a test file or a helper. */
  isForTests?: boolean;
  /** The exercise has a library that follows its calls through `await`. */
  tracksContext?: boolean;
}

export interface Rewritten {
  edits: MagicString;
  /** The specifiers that it gives to `vi.mock` and the like. */
  mocked: string[];
}

const load = createRequire(import.meta.url);

const MOCK_CALL = /\bvi(?:test)?\.(?:(?:un|do|doUn)?mock|hoisted|import(?:Actual|Mock))\(/i;
const GLOBAL_WRITERS = /^(Object|Reflect)\.(assign|set|(define|delete)Propert(y|ies))$/;
const WRITABLE_GLOBAL = '__writableGlobal';

/** With `Promise.resolve` alone, each wait for a promise would be seen twice, which is dear. */
const PROMISED = `function __promised(value) {
  return value instanceof Promise && value.__proto__ === Promise.prototype ? value : Promise.resolve(value);
}`;

/** Throws what Vitest would, for a `vi.mock` that it cannot hoist. */
export function rewrite(code: string, rewrites: Rewrites): Rewritten | undefined {
  const mocks = rewrites.isForTests && MOCK_CALL.test(code);
  const mayWriteGlobals = rewrites.isForTests && code.includes('globalThis');
  const awaits = rewrites.tracksContext && code.includes('await');
  if (!mocks && !mayWriteGlobals && !awaits) return undefined;

  const { program } = parseSync('file.js', code, { sourceType: 'module', preserveParens: false });
  const edits = editsOf(code);
  if (awaits) awaitOnlyPromises(program, edits);
  if (mayWriteGlobals) redirectGlobalWrites(program, edits);
  if (!mocks) return { edits, mocked: [] };
  const { hoistMocks } = load('@vitest/mocker/transforms') as typeof Mocker;
  const mocked = mockedSpecifiers(program, code);
  hoistMocks(code, 'this file', () => program, { magicString: () => edits, root: '.' });
  return { edits, mocked };
}

export function editsOf(code: string): MagicString {
  return new (load('magic-string') as { default: typeof MagicString }).default(code);
}

/** Whether a test file may have to run some of its code before the learner's is loaded. */
export function preparesImports(code: string): boolean {
  return MOCK_CALL.test(code) || /\b(import\(|stubGlobal\(|globalThis\.\w+ = )/.test(code);
}

/** It takes the same turns, and lets guest/realm/async-context.ts see each wait. */
function awaitOnlyPromises(program: Program, edits: MagicString): void {
  edits.append(`\n${PROMISED}`);
  new Visitor({
    AwaitExpression({ start, end }) {
      edits.appendLeft(start + 'await'.length, ' __promised(').appendLeft(end, ')');
    },
  }).visit(program);
}

/** Learner code cannot replace a global, so the tests get a way to of their own. */
function redirectGlobalWrites(program: Program, edits: MagicString): void {
  let isUsed = false;
  const redirect = (node: Node | undefined): void => {
    if (node?.type !== 'Identifier' || node.name !== 'globalThis') return;
    edits.update(node.start, node.end, WRITABLE_GLOBAL);
    isUsed = true;
  };
  const holderOf = (node: Node): Node | undefined =>
    node.type === 'MemberExpression' ? node.object : undefined;
  new Visitor({
    AssignmentExpression: ({ left }) => redirect(holderOf(left)),
    UnaryExpression: ({ operator, argument }) =>
      operator === 'delete' ? redirect(holderOf(argument)) : undefined,
    // Only as a statement: as a value, it could hand that way to learner code.
    ExpressionStatement({ expression: call }) {
      if (call.type !== 'CallExpression') return;
      if (GLOBAL_WRITERS.test(edits.original.slice(call.callee.start, call.callee.end)))
        redirect(call.arguments[0]);
    },
  }).visit(program);
  if (isUsed) edits.append(`\nimport { ${WRITABLE_GLOBAL} } from "vitest";`);
}

function mockedSpecifiers(program: Program, code: string): string[] {
  const specifiers: string[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== 'MemberExpression' || callee.object.type !== 'Identifier') return;
      if (!first || !MOCK_CALL.test(`${code.slice(callee.start, callee.end)}(`)) return;
      const text = code.slice(first.start, first.end);
      const specifier = /^(?:(?:await )?import\()?["`]([^"`$]+)["`]\)?$/.exec(text)?.[1];
      if (specifier) specifiers.push(specifier);
    },
  }).visit(program);
  return specifiers;
}
