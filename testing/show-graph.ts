import { END, START } from '../grader/schemas/trace-format.ts';
import type { Graph } from '../grader/schemas/trace.ts';
import type { Model } from './chat.ts';
import { describeError, Recording, recordingOf, showInTest } from './recording.ts';

/** How whatever runs a graph tells the trace where it is. */
export interface GraphRun {
  /** A node starts. `START` begins the count; nodes that run side by side share a `stepCount`. */
  enter(node: string, stepCount?: number): void;
  hitLimit(): void;
  fail(thrown: unknown): void;
}

/** Draws `graph` in the test's trace, beside the run of `model` if there is one. */
export function showGraph(
  graph: Graph,
  { model, stepLimit }: { model?: Model; stepLimit?: number } = {},
): GraphRun {
  const recording = model ? recordingOf(model) : new Recording();
  recording.graph = drawable(graph);
  recording.stepLimit = Number.isSafeInteger(stepLimit) ? stepLimit : undefined;
  showInTest(recording);

  let count = 0;
  return {
    enter(node, stepCount = node === END ? count : count + 1) {
      count = node === START ? 0 : stepCount;
      recording.enter(String(node), count);
    },
    hitLimit: () => recording.add({ type: 'limit' }),
    fail: (thrown) => recording.addFailure(describeError(thrown)),
  };
}

/** The graph is the learner's: an edge may name a node that is missing, or not be text at all. */
function drawable(graph: Graph): Graph {
  const labelled = (label: unknown): { label?: string } => (label ? { label: String(label) } : {});
  const edges = graph.edges.map(({ from, to, conditional, label }) => ({
    from: String(from),
    to: String(to),
    conditional: Boolean(conditional),
    ...labelled(label),
  }));
  const labels = new Map(graph.nodes.map(({ id, label }) => [String(id), label]));
  const ids = new Set([
    START,
    ...labels.keys(),
    ...edges.flatMap(({ from, to }) => [from, to]),
    END,
  ]);
  return { nodes: [...ids].map((id) => ({ id, ...labelled(labels.get(id)) })), edges };
}
