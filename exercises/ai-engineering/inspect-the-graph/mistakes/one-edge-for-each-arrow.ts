type Arrow = { source: string; target: string; conditional?: boolean };
type Compiled = { getGraphAsync(): Promise<{ nodes: object; edges: Arrow[] }> };

export async function inspect(graph: Compiled) {
  const { nodes, edges } = await graph.getGraphAsync();
  return {
    nodes: Object.keys(nodes).filter((id) => !/^__(start|end)__$/.test(id)),
    edges: edges.map(({ source: from, target: to, conditional }) =>
      conditional ? { from, targets: [to] } : { from, to },
    ),
  };
}
