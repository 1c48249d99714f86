import { END, type Model, showGraph, START, watchTools } from 'toolsmith-platform/testing';
import { defineTool } from '../define-a-tool/solution.ts';
import { buildGraph, type Graph, type Model as LearnerModel, type State } from './solution.ts';

const STEP_LIMIT = 25;

const number = { type: 'number' };

const calculator = [
  defineTool(
    'multiply',
    'Multiplies a by b.',
    { type: 'object', properties: { a: number, b: number } },
    ({ a, b }) => Number(a) * Number(b),
  ),
  defineTool(
    'square_root',
    'Gives the square root of x.',
    { type: 'object', properties: { x: number } },
    ({ x }) => {
      if (Number(x) < 0) throw new Error('Cannot take the square root of a negative number');
      return Math.sqrt(Number(x));
    },
  ),
];

export function graphFor(model: Model, tools = calculator): Graph {
  return buildGraph(model as LearnerModel, watchTools(model, tools));
}

/** Runs the learner's graph on a question. `path` is the nodes that ran, in order. */
export async function runGraph(
  model: Model,
  question: string,
  tools = calculator,
): Promise<State & { path: string[] }> {
  const graph = graphFor(model, tools);
  const run = showGraph(
    { nodes: Object.keys(graph.nodes).map((id) => ({ id })), edges: arrows(graph) },
    { model, stepLimit: STEP_LIMIT },
  );
  const path: string[] = [];
  let state: State = { messages: [{ role: 'user', content: question }] };

  try {
    run.enter(START);
    for (let node = next(graph, START, state); node !== END; node = next(graph, node, state)) {
      if (!Object.hasOwn(graph.nodes, node)) throw new Error(`There is no node "${node}"`);
      run.enter(node);
      const update = await graph.nodes[node]!(state);
      if (!Array.isArray(update?.messages)) throw new Error(`"${node}" must return { messages }`);
      state = { messages: [...state.messages, ...update.messages] };
      if (path.push(node) === STEP_LIMIT) {
        run.hitLimit();
        throw new Error(`Step limit of ${STEP_LIMIT} reached`);
      }
    }
  } catch (thrown) {
    run.fail(thrown);
    throw thrown;
  }
  run.enter(END);
  return { ...state, path };
}

/** One for each place that an edge can lead to. */
export function arrows({ edges }: Graph): { from: string; to: string; conditional: boolean }[] {
  return edges.flatMap((edge) =>
    ('to' in edge ? [edge.to] : edge.targets).map((to) => ({
      from: edge.from,
      to,
      conditional: !('to' in edge),
    })),
  );
}

function next({ edges }: Graph, node: string, state: State): string {
  const [edge, ...others] = edges.filter(({ from }) => from === node);
  if (!edge || others.length > 0) throw new Error(`Exactly one edge must leave "${node}"`);
  if ('to' in edge) return edge.to;
  const target = edge.route(state);
  if (!edge.targets.includes(target))
    throw new Error(`route chose "${target}", which is not among its targets`);
  return target;
}
