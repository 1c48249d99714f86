type Edge = { from: string; to?: string; targets?: string[] };

const id = (name: string) => name.replace(/[^\w-]/g, '_');

export function toMermaid({ nodes, edges }: { nodes: object; edges: Edge[] }) {
  const boxes = Object.keys(nodes).map((name) => `${id(name)}["${name}"]`);
  const arrows = edges.flatMap(({ from, to, targets }) =>
    (targets ?? [to!]).map((end) => `${id(from)} ${targets ? '-.->' : '-->'} ${id(end)}`),
  );
  return ['flowchart TD', '__start__([start])', '__end__([end])', ...boxes, ...arrows].join('\n');
}
