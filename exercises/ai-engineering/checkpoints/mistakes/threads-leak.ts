import { type Graph, runGraph } from '../run-a-graph/solution.ts';
import { applyUpdate } from '../state-reducers/solution.ts';

export function createSaver() {
  const all: object[] = [];
  return {
    save: (id: string, state: object) => all.unshift(structuredClone(state)),
    history: (id: string) => structuredClone(all),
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
