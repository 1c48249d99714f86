import { followPlan } from 'toolsmith-platform/testing';
import { add, divide, multiply, PREVIOUS, squareRoot, subtract } from './intents.ts';

export { ask as run } from './agent.ts';

export const scripts = [
  followPlan(multiply(25, 4)),
  followPlan(squareRoot(144), multiply(PREVIOUS, 5)),
  followPlan(add(17, 8), subtract(PREVIOUS, 4), divide(PREVIOUS, 3)),
  followPlan(divide(10, 0)),
];
