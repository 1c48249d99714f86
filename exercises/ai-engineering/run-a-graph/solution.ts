import { applyUpdate, type Reducers } from '../state-reducers/solution.ts';

export const START = '__start__';
export const END = '__end__';

export type Edge<State> =
  { from: string; to: string } | { from: string; targets: string[]; route(state: State): string };

export interface Graph<State> {
  nodes: Record<string, (state: State) => Partial<State> | Promise<Partial<State>>>;
  edges: Edge<State>[];
  reducers?: Reducers<State>;
}

export interface Options<State> {
  stepLimit?: number;
  onStep?(node: string, state: State): void;
}

export function nextNode<State>(edges: Edge<State>[], from: string, state: State): string {
  const edge = edges.find((candidate) => candidate.from === from)!;
  if ('to' in edge) return edge.to;
  const target = edge.route(state);
  if (!edge.targets.includes(target)) throw new Error(`Unknown target: ${target}`);
  return target;
}

export async function runGraph<State extends object>(
  graph: Graph<State>,
  input: State,
  { stepLimit = 25, onStep }: Options<State> = {},
): Promise<State> {
  let state = input;
  let node = nextNode(graph.edges, START, state);
  for (let step = 1; node !== END; step++) {
    state = applyUpdate(state, await graph.nodes[node]!(state), graph.reducers);
    onStep?.(node, state);
    if (step === stepLimit) throw new Error(`Step limit of ${stepLimit} reached`);
    node = nextNode(graph.edges, node, state);
  }
  return state;
}
