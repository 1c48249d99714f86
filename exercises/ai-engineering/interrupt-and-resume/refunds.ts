import { END, showGraph, START } from 'toolsmith-platform/testing';
import { type Graph, type Node, type Outcome, resume, start } from './solution.ts';

interface Desk {
  /** The nodes that have started, in order. */
  path: string[];
  start(): Promise<Outcome>;
  resume(pause: Outcome, answer: unknown): Promise<Outcome>;
}

/** look_up, then `review`, then refund if approved. The learner's engine runs it, in the trace. */
export function refunds(review: Node): Desk {
  const fixed = [
    { from: START, to: 'look_up' },
    { from: 'look_up', to: 'review' },
    { from: 'refund', to: END },
  ];
  const targets = ['refund', END];
  const dotted = targets.map((to) => ({ from: 'review', to, conditional: true }));
  const trace = showGraph({ nodes: [], edges: [...fixed, ...dotted] });
  const path: string[] = [];

  const watch =
    (name: string, node: Node): Node =>
    (state, interrupt) => {
      path.push(name);
      trace.enter(name);
      return node(state, interrupt);
    };
  const graph: Graph = {
    nodes: {
      look_up: watch('look_up', () => ({ amount: 80 })),
      review: watch('review', review),
      refund: watch('refund', ({ amount }) => ({ paid: amount })),
    },
    edges: [
      ...fixed,
      { from: 'review', targets, route: ({ approved }) => (approved ? 'refund' : END) },
    ],
  };
  const finish = (outcome: Outcome): Outcome => {
    if (outcome?.status === 'done') trace.enter(END);
    return outcome;
  };

  trace.enter(START);
  return {
    path,
    start: async () => finish(await start(graph, {})),
    resume: async (pause, answer) =>
      finish(await resume(graph, JSON.parse(JSON.stringify(pause)), answer)),
  };
}
