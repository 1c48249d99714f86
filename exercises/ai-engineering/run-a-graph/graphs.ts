import { END, showGraph, START } from 'toolsmith-platform/testing';
import { type Graph, type Options, runGraph } from './solution.ts';

/** Adds 1 to `count` until it reaches `goal`. */
export function countTo(goal: number): Graph<{ count: number }> {
  return {
    nodes: { add: ({ count }) => ({ count: count + 1 }) },
    edges: [
      { from: START, to: 'add' },
      { from: 'add', targets: ['add', END], route: ({ count }) => (count < goal ? 'add' : END) },
    ],
  };
}

/** Calls the learner's engine, and shows in the trace each node that it runs. */
export async function watchRun<State extends object>(
  graph: Graph<State>,
  input: State,
  options: Options<State> = {},
): Promise<State> {
  const edges = graph.edges.flatMap((edge) =>
    'to' in edge ? [edge] : edge.targets.map((to) => ({ from: edge.from, to, conditional: true })),
  );
  const trace = showGraph({ nodes: [], edges }, { stepLimit: options.stepLimit ?? 25 });
  const nodes: Graph<State>['nodes'] = {};
  let steps = 0;
  for (const [name, node] of Object.entries(graph.nodes)) {
    nodes[name] = (state) => {
      if (++steps > 100) throw new Error('Nothing stopped this run in 100 steps');
      trace.enter(name);
      return node(state);
    };
  }

  trace.enter(START);
  try {
    const state = await runGraph({ ...graph, nodes }, input, options);
    trace.enter(END);
    return state;
  } catch (thrown) {
    if (String(thrown).includes('Step limit')) trace.hitLimit();
    else trace.fail(thrown);
    throw thrown;
  }
}
