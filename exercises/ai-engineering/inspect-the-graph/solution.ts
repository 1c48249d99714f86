import { END, START } from '@langchain/langgraph';

/** The part of a compiled graph that you need. */
export interface Compiled {
  getGraphAsync(): Promise<{
    nodes: Record<string, unknown>;
    edges: { source: string; target: string; conditional?: boolean }[];
  }>;
}

export interface Outline {
  nodes: string[];
  edges: ({ from: string; to: string } | { from: string; targets: string[] })[];
}

export async function inspect(graph: Compiled): Promise<Outline> {
  const drawing = await graph.getGraphAsync();

  const edges: Outline['edges'] = [];
  const branches = new Map<string, string[]>();
  for (const { source, target, conditional } of drawing.edges) {
    if (conditional) branches.set(source, [...(branches.get(source) ?? []), target]);
    else edges.push({ from: source, to: target });
  }
  for (const [from, targets] of branches) edges.push({ from, targets });

  return {
    nodes: Object.keys(drawing.nodes).filter((name) => name !== START && name !== END),
    edges,
  };
}
