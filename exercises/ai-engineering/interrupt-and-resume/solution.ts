import { type Edge, END, nextNode, START } from '../run-a-graph/solution.ts';
import { applyUpdate, type Reducers } from '../state-reducers/solution.ts';

export type State = Record<string, unknown>;
export type Node = (
  state: State,
  interrupt: (question: string) => unknown,
) => State | Promise<State>;

export interface Graph {
  nodes: Record<string, Node>;
  edges: Edge<State>[];
  reducers?: Reducers<State>;
}

export interface Pause {
  status: 'paused';
  node: string;
  question: string;
  state: State;
  answers: unknown[];
}

export type Outcome = Pause | { status: 'done'; state: State };

/** What `interrupt` throws. Its message is the question. */
class Interrupt extends Error {}

export async function start(graph: Graph, input: State): Promise<Outcome> {
  return run(graph, nextNode(graph.edges, START, input), input, []);
}

export async function resume(graph: Graph, pause: Pause, answer: unknown): Promise<Outcome> {
  return run(graph, pause.node, pause.state, [...pause.answers, answer]);
}

export function catchErrors(node: Node): Node {
  return async (state, interrupt) => {
    try {
      return await node(state, interrupt);
    } catch (thrown) {
      if (thrown instanceof Interrupt) throw thrown;
      return { error: (thrown as Error).message };
    }
  };
}

async function run(graph: Graph, node: string, state: State, answers: unknown[]): Promise<Outcome> {
  while (node !== END) {
    try {
      state = applyUpdate(state, await graph.nodes[node]!(state, replay(answers)), graph.reducers);
    } catch (thrown) {
      if (!(thrown instanceof Interrupt)) throw thrown;
      return { status: 'paused', node, question: thrown.message, state, answers };
    }
    // An approval is for one step: the next must ask for its own.
    answers = [];
    node = nextNode(graph.edges, node, state);
  }
  return { status: 'done', state };
}

function replay(answers: unknown[]): (question: string) => unknown {
  let asked = 0;
  return (question) => {
    // Counted, because `false` is an answer too.
    if (asked < answers.length) return answers[asked++];
    throw new Interrupt(question);
  };
}
