import type { CallExpression, Node, Span } from 'oxc-parser';
import type { Edit } from '../edits.ts';
import { nodesOf, parseSource } from './syntax-tree.ts';

// prettier-ignore
const OPERATORS = new Map([
  ['+', '-'], ['-', '+'], ['*', '/'], ['/', '*'], ['%', '*'], ['**', '*'],
  ['+=', '-='], ['-=', '+='], ['*=', '/='], ['/=', '*='], ['??=', '='], ['||=', '='],
  ['<', '<='], ['<=', '<'], ['>', '>='], ['>=', '>'],
  ['===', '!=='], ['!==', '==='], ['==', '!='], ['!=', '=='],
  ['&&', '||'], ['||', '&&'], ['&', '|'], ['|', '&'], ['<<', '>>'], ['>>', '<<'],
]);

// prettier-ignore
const OPPOSITES: [string, string][] = [
  ['every', 'some'], ['min', 'max'], ['floor', 'ceil'], ['startsWith', 'endsWith'],
  ['find', 'findLast'], ['indexOf', 'lastIndexOf'], ['push', 'unshift'], ['pop', 'shift'],
  ['toLowerCase', 'toUpperCase'], ['padStart', 'padEnd'],
];
const METHODS = new Map([...OPPOSITES, ...OPPOSITES.map(([a, b]) => [b, a] as const)]);

/** Methods that give a value of their receiver's type, so that the call can be left out. */
const OPTIONAL_METHOD =
  /^(filter|slice|sort|toSorted|reverse|toReversed|trim(Start|End)?|replace(All)?|normalize)$/;

/** Types, module names and directives: changing them tells nothing about the tests. */
const INERT_KEY = /^(type(Annotation|Arguments|Parameters)|returnType|source)$/;
const INERT_NODE = /^(Import|TS(Interface|TypeAlias|Declare|Enum|Module))/;

/** Every small change that we know how to make to this source, in the order of its lines. */
export function mutantsOf(source: string): Edit[] {
  const isInert = (node: Node, key: string): boolean =>
    INERT_KEY.test(key) || INERT_NODE.test(node.type) || ('directive' in node && !!node.directive);
  const edits = nodesOf(parseSource(source).program, isInert)
    .flatMap((node) => replacementsOf(node, source))
    .filter(({ start, end, text }) => text !== source.slice(start, end));
  const distinct = new Map(edits.map((edit) => [`${edit.start}-${edit.end} ${edit.text}`, edit]));
  return [...distinct.values()].sort((first, second) => first.start - second.start);
}

/** The small changes that can be made to this node, its children aside. */
function replacementsOf(node: Node, source: string): Edit[] {
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  switch (node.type) {
    case 'BinaryExpression':
    case 'LogicalExpression':
    case 'AssignmentExpression': {
      if (node.operator === '??') return replace(node, textOf(node.left));
      const gap = { start: node.left.end, end: node.right.start };
      const swapped = OPERATORS.get(node.operator);
      const hasComment = /\/[/*]/.test(textOf(gap));
      return swapped && !hasComment
        ? replace(gap, textOf(gap).replace(node.operator, swapped))
        : [];
    }
    case 'UpdateExpression':
      return replace(
        node,
        textOf(node).replace(node.operator, node.operator === '++' ? '--' : '++'),
      );
    case 'UnaryExpression':
      return '!-'.includes(node.operator) ? replace(node, textOf(node.argument)) : [];
    case 'AwaitExpression':
      return replace(node, textOf(node.argument));
    case 'IfStatement':
    case 'ConditionalExpression':
      return replace(node.test, 'true', 'false');
    case 'ExpressionStatement':
    case 'ThrowStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
      return replace(node, ';');
    case 'ReturnStatement':
      if (!node.argument) return replace(node, ';');
      return textOf(node.argument) === 'undefined' ? [] : replace(node.argument, 'undefined');
    case 'ArrayExpression':
      return node.elements.length > 0 ? replace(node, '[]') : [];
    case 'TemplateLiteral':
      return replace(node, '``');
    case 'Literal':
      return replace(node, ...otherLiterals(node.value));
    case 'CallExpression':
      return otherCalls(node, textOf);
    default:
      return [];
  }
}

function otherLiterals(value: unknown): string[] {
  if (typeof value === 'boolean') return [String(!value)];
  if (typeof value === 'number') return [String(value + 1)];
  if (typeof value === 'string') return [value === '' ? `'x'` : `''`];
  return [];
}

function otherCalls(call: CallExpression, textOf: (span: Span) => string): Edit[] {
  const { callee } = call;
  if (callee.type !== 'MemberExpression' || callee.computed) return [];
  const opposite = METHODS.get(callee.property.name);
  if (opposite) return replace(callee.property, opposite);
  return OPTIONAL_METHOD.test(callee.property.name) ? replace(call, textOf(callee.object)) : [];
}

function replace({ start, end }: Span, ...texts: string[]): Edit[] {
  return texts.map((text) => ({ start, end, text }));
}
