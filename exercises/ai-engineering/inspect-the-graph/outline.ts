import { tool } from 'langchain';
import { scriptedModel, showGraph } from 'toolsmith-platform/testing';
import { chatModel } from 'toolsmith-platform/testing/langchain';
import { z } from 'zod';
import { type Compiled, inspect, type Outline } from './solution.ts';

/** A model with nothing to say: any request to it throws. */
export const idleModel = () => chatModel(scriptedModel([]));

export const clock = (options: { returnDirect?: boolean } = {}) =>
  tool(() => '12:00', {
    name: 'clock',
    description: 'Gives the time.',
    schema: z.object({}),
    ...options,
  });

/** Draws what the learner's `inspect` returns, and gives it back with every list sorted. */
export async function outline(graph: Compiled): Promise<Outline> {
  const { nodes, edges } = await inspect(graph);
  showGraph({
    nodes: nodes.map((id) => ({ id })),
    edges: edges.flatMap((edge) =>
      'targets' in edge
        ? edge.targets.map((to) => ({ from: edge.from, to, conditional: true }))
        : [edge],
    ),
  });

  const key = (edge: Outline['edges'][number]) => `${edge.from} ${'targets' in edge}`;
  return {
    nodes: [...nodes].sort(),
    edges: edges
      .map((edge) => ('targets' in edge ? { ...edge, targets: [...edge.targets].sort() } : edge))
      .sort((a, b) => (key(a) < key(b) ? -1 : 1)),
  };
}
