// Adds calls of guest/watch/watch.ts to the learner's TypeScript. No line moves.
import { type Node, parseSync, Visitor, type VisitorObject } from 'oxc-parser';
import type MagicString from 'magic-string';
import type { Watch } from '../protocol.ts';
import { editsOf } from '../rewrite.ts';
import { descendants } from '../syntax-tree.ts';

/** Gives a number to the place where a node starts. */
type AddSite = (node: Node, isLoop?: boolean) => number;

/** Those before which another statement can always stand. */
const PLAIN_STATEMENT = /^((Expression|Return|Throw|If|Switch)Statement|VariableDeclaration)$/;
const COMPARISON = /^([<>]=?|[!=]==?)$/;

export function instrument(text: string, target: Watch['for'], addSite: AddSite): string {
  const edits = editsOf(text);
  const { program } = parseSync('file.ts', text, { sourceType: 'module' });
  for (const visitor of target === 'loops' ? [countSteps, followDecisions] : [followPromises])
    new Visitor(visitor(edits, addSite)).visit(program);
  return edits.toString();
}

/** Statements count as well as loops, for recursion, and for a single call that never returns. */
function countSteps(edits: MagicString, addSite: AddSite): VisitorObject {
  const reached = (node: Node): string => `import.meta.reached(${addSite(node)})`;
  const labels = new Map<Node, Node>();
  const loop = (node: Node & { body: Node; right?: Node }): void => {
    const entry = `{const __loop=import.meta.entered(${addSite(node, true)});`;
    // Nothing can stand between a loop and its labels.
    wrap(edits, labels.get(node) ?? node, entry, '}');
    if (node.right) wrap(edits, node.right, ' __loop.over((', '))');
    wrap(edits, node.body, '{import.meta.turned(__loop);', '}');
  };
  const statements = (nodes: Node[]): void => {
    for (const node of nodes) {
      const inner = node.type === 'ExportNamedDeclaration' ? node.declaration : node;
      if (PLAIN_STATEMENT.test(inner?.type ?? '')) wrap(edits, node, `;${reached(node)};`, '');
    }
  };
  return {
    Program: ({ body }) => statements(body),
    BlockStatement: ({ body }) => statements(body),
    SwitchCase: ({ consequent }) => statements(consequent),
    ArrowFunctionExpression({ body, expression }) {
      if (expression) wrap(edits, body, `(${reached(body)},`, ')');
    },
    LabeledStatement: (node) => void labels.set(node.body, labels.get(node) ?? node),
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
  };
}

/** Code decides on its conditions, on the names that it gives to a call there, and on what it compares. */
function followDecisions(edits: MagicString, addSite: AddSite): VisitorObject {
  const inCondition = new Set<Node>();
  const seen = (node: Node): void => wrap(edits, node, ' import.meta.seen((', '))');
  const condition = ({ test }: { test: Node | null }): void => {
    for (const node of descendants(test)) inCondition.add(node);
    if (test) wrap(edits, test, ` import.meta.holds(${addSite(test)},(`, '))');
  };
  return {
    SwitchStatement: ({ discriminant }) => seen(discriminant),
    IfStatement: condition,
    ConditionalExpression: condition,
    WhileStatement: condition,
    DoWhileStatement: condition,
    ForStatement: condition,
    CallExpression(call) {
      if (!inCondition.has(call)) return;
      const owner = call.callee.type === 'MemberExpression' ? [call.callee.object] : [];
      for (const node of [...owner, ...call.arguments]) if (node.type === 'Identifier') seen(node);
    },
    BinaryExpression({ operator, left, right }) {
      if (!COMPARISON.test(operator)) return;
      const site = addSite(left);
      wrap(edits, left, ` import.meta.left(${site},`, ')');
      wrap(edits, right, ` import.meta.right(${site},`, ')');
    },
  };
}

/** Each call may make a promise. It is in good hands once awaited, returned or chained. */
function followPromises(edits: MagicString, addSite: AddSite): VisitorObject {
  const inChain = new Set<Node>();
  const awaited = (node: Node | null | undefined, isList = false): void => {
    if (node) wrap(edits, node, ' import.meta.awaited((', `),${isList})`);
  };
  return {
    AwaitExpression: ({ argument }) => awaited(argument),
    ReturnStatement: ({ argument }) => awaited(argument),
    ArrowFunctionExpression: ({ body, expression }) => awaited(expression ? body : null),
    // A chain that stands alone has been handled on purpose.
    ExpressionStatement({ expression }) {
      if (expression.type === 'CallExpression' && isChaining(expression.callee))
        awaited(expression);
    },
    MemberExpression(member) {
      inChain.add(member.object);
      if (isChaining(member) && member.object.type === 'Identifier') awaited(member.object);
    },
    CallExpression(call) {
      const { callee, arguments: given } = call;
      // To wrap a link of `a?.b().c` would change where the chain stops.
      inChain.add(callee);
      if (!inChain.has(call) && callee.type !== 'Super') {
        wrap(edits, call, `import.meta.made(${addSite(call)},`, ')');
      }
      const isCombinator = edits.original.startsWith('Promise.', callee.start);
      if (isCombinator && given[0]?.type !== 'SpreadElement') awaited(given[0], true);
    },
  };
}

function isChaining(node: Node): boolean {
  const property = node.type === 'MemberExpression' ? node.property : undefined;
  return property?.type === 'Identifier' && /^(then|catch|finally)$/.test(property.name);
}

/** Outer nodes are visited first, so each later pair goes inside the earlier ones. */
function wrap(edits: MagicString, { start, end }: Node, before: string, after: string): void {
  edits.appendRight(start, before).prependLeft(end, after);
}
