import type { Trace } from '../../server/contract/index.ts';
import type { Position } from './graph/drawing.tsx';

/** The node that is active at a step, and the one that the run came from. */
export function positionAt({ steps }: Trace, index: number): Position {
  const { node, stepCount, type } = steps[index] ?? {};
  const earlier = steps
    .slice(0, index)
    .findLast((step) => step.node !== node || step.stepCount !== stepCount);
  return { node, cameFrom: earlier?.node, hasFailed: type === 'limit' || type === 'error' };
}
