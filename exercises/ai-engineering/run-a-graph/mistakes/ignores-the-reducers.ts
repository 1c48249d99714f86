import { applyUpdate } from '../state-reducers/solution.ts';

type Edge = { from: string; to?: string; targets: string[]; route(state: object): string };
type Graph = { nodes: Record<string, (state: object) => object>; edges: Edge[]; reducers: object };
type Options = { stepLimit?: number; onStep?(node: string, state: object): void };

export function nextNode(edges: Edge[], node: string, state: object) {
  const edge = edges.find(({ from }) => from === node)!;
  const to = edge.to ?? edge.route(state);
  if (edge.to || edge.targets.includes(to)) return to;
  throw new Error(`Unknown target: ${to}`);
}

export async function runGraph(
  graph: Graph,
  state: object,
  { stepLimit = 25, onStep }: Options = {},
) {
  let node = nextNode(graph.edges, '__start__', state);
  for (let step = 1; node !== '__end__'; step++) {
    const next = applyUpdate(state, await graph.nodes[node]!(state));
    onStep?.(node, next);
    if (step === stepLimit) throw new Error(`Step limit of ${stepLimit} reached`);
    node = nextNode(graph.edges, node, next);
    state = next;
  }
  return state;
}
