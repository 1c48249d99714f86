import { type Edge, END, nextNode, START } from '../run-a-graph/solution.ts';
import { applyUpdate } from '../state-reducers/solution.ts';

type Node = (state: object, interrupt: (question: string) => unknown) => object;
type Graph = { nodes: Record<string, Node>; edges: Edge<object>[]; reducers: object };
type Pause = { node: string; state: object; answers: unknown[] };

class Interrupt extends Error {}

export const start = (graph: Graph, state: object) =>
  run(graph, nextNode(graph.edges, START, state), state, []);

export const resume = (graph: Graph, { node, state, answers }: Pause, answer: unknown) =>
  run(graph, node, state, [...answers, answer]);

async function run(graph: Graph, node: string, state: object, answers: unknown[]): Promise<object> {
  if (node === END) return { status: 'done', state };
  const left = [...answers];
  try {
    const update = await graph.nodes[node]!(state, (question) => {
      if (left.length === 0) throw new Interrupt(question);
      return left.shift();
    });
    state = applyUpdate(state, update, graph.reducers);
  } catch (thrown) {
    if (!(thrown instanceof Interrupt)) throw thrown;
    return { status: 'paused', node, state, question: thrown.message, answers };
  }
  return run(graph, nextNode(graph.edges, node, state), state, answers);
}

export const catchErrors =
  (node: Node): Node =>
  async (state, interrupt) => {
    try {
      return await node(state, interrupt);
    } catch (thrown) {
      if (thrown instanceof Interrupt) throw thrown;
      return { error: (thrown as Error).message };
    }
  };
