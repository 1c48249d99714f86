type Arrow = { source: string; target: string; conditional?: boolean };
type Compiled = { getGraphAsync(): Promise<{ nodes: object; edges: Arrow[] }> };

export async function inspect(graph: Compiled) {
  const { nodes, edges } = await graph.getGraphAsync();
  const dotted = edges.filter((edge) => edge.conditional);
  const branches = [...new Set(dotted.map(({ source }) => source))].map((from) => ({
    from,
    targets: dotted.filter(({ source }) => source === from).map(({ target }) => target),
  }));
  const fixed = edges
    .filter((edge) => !edge.conditional)
    .map(({ source, target }) => ({ from: source, to: target }));
  return { nodes: Object.keys(nodes), edges: [...fixed, ...branches] };
}
