import { type Graph, runGraph } from '../run-a-graph/solution.ts';
import { applyUpdate } from '../state-reducers/solution.ts';

export function createSaver() {
  const threads = new Map<string, object[]>();
  const read = (id: string) => threads.get(id) ?? [];
  return {
    save: (id: string, state: object) => threads.set(id, [structuredClone(state), ...read(id)]),
    history: (id: string) => [...read(id)],
  };
}

export async function runThread(
  graph: Graph<object>,
  saver: ReturnType<typeof createSaver>,
  id: string,
  input: object,
) {
  const [last] = saver.history(id);
  const start = last ? applyUpdate(last, input, graph.reducers) : input;
  saver.save(id, start);
  return runGraph(graph, start, { onStep: (_, state) => saver.save(id, state) });
}
