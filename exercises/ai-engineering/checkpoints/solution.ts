import { type Graph, runGraph } from '../run-a-graph/solution.ts';
import { applyUpdate } from '../state-reducers/solution.ts';

export interface Saver<State> {
  save(threadId: string, state: State): void;
  history(threadId: string): State[];
}

export function createSaver<State>(): Saver<State> {
  const threads = new Map<string, State[]>();
  const checkpoints = (threadId: string): State[] => threads.get(threadId) ?? [];

  // Copied on the way in and on the way out, so that no caller ever holds a stored object.
  return {
    save(threadId, state) {
      threads.set(threadId, [structuredClone(state), ...checkpoints(threadId)]);
    },
    history: (threadId) => structuredClone(checkpoints(threadId)),
  };
}

export async function runThread<State extends object>(
  graph: Graph<State>,
  saver: Saver<State>,
  threadId: string,
  input: State,
): Promise<State> {
  const [latest] = saver.history(threadId);
  const start = latest ? applyUpdate(latest, input, graph.reducers) : input;
  saver.save(threadId, start);
  return runGraph(graph, start, { onStep: (_node, state) => saver.save(threadId, state) });
}
