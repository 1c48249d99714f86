import type { Model } from '../agent-loop/solution.ts';

export function withBudget(model: Model, maxSteps: number): Model {
  return async (request) => {
    throw new Error('Write withBudget: ask the model, check its reply, then return it or throw');
  };
}
