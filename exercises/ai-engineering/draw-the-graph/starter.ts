import type { Edge, Graph } from '../run-a-graph/solution.ts';

// A Graph is { nodes, edges }. An Edge is { from, to } or { from, targets, route }.

export function toMermaid<State>(graph: Graph<State>): string {
  throw new Error('Write toMermaid: return a line for each end, each node and each arrow');
}
