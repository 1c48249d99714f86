import type { Edge, Graph } from '../run-a-graph/solution.ts';

export function toMermaid<State>({ nodes, edges }: Graph<State>): string {
  const lines = new Set([
    '__start__([start])',
    '__end__([end])',
    ...Object.keys(nodes).map((name) => `${id(name)}["${name}"]`),
    ...edges.flatMap(arrows),
  ]);
  return ['flowchart TD', ...lines].join('\n  ');
}

function arrows<State>(edge: Edge<State>): string[] {
  if ('to' in edge) return [`${id(edge.from)} --> ${id(edge.to)}`];
  return edge.targets.map((target) => `${id(edge.from)} -.-> ${id(target)}`);
}

function id(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}
