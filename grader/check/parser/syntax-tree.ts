import { parseSync, visitorKeys, type Node, type ParseResult } from 'oxc-parser';

/** Absurd nesting crashes the process, so the server only ever calls this in a child. */
export function parseSource(source: string): ParseResult {
  return parseSync('source.ts', source);
}

/** The nodes under `root`, without those that `skip` names and their children. */
export function nodesOf(root: Node, skip?: (node: Node, key: string) => boolean): Node[] {
  const nodes = [root];
  // A list that grows, since recursion would overflow on a long chain of operators.
  for (const node of nodes) {
    const fields = node as unknown as Record<string, Node | (Node | null)[] | null>;
    for (const key of visitorKeys[node.type] ?? []) {
      for (const child of [fields[key]].flat()) if (child && !skip?.(child, key)) nodes.push(child);
    }
  }
  return nodes;
}
