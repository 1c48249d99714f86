import type { Node } from 'oxc-parser';
import { nodesOf, parseSource } from './syntax-tree.ts';

/** Where `expect(a === b);` or `expect(a).toBeTruthy;` starts: an assertion that cannot fail. */
export function bareExpectsOf(source: string): number[] {
  return nodesOf(parseSource(source).program)
    .filter((node) => node.type === 'ExpressionStatement' && isBare(node.expression))
    .map(({ start }) => start);
}

function isBare(node: Node): boolean {
  if (node.type === 'AwaitExpression') return isBare(node.argument);
  if (node.type === 'MemberExpression') {
    // Chai's assertions, such as `.to.be.true`, need no call.
    const isChai = node.property.type === 'Identifier' && node.property.name === 'to';
    return !isChai && isBare(node.object);
  }
  return (
    node.type === 'CallExpression' &&
    node.callee.type === 'Identifier' &&
    node.callee.name === 'expect'
  );
}
