import { callTool, faults, followPlan } from 'toolsmith-platform/testing';
import { divide, multiply, PREVIOUS, squareRoot } from './intents.ts';

export { askCalculator as run } from './agent.ts';

export const scripts = [
  followPlan(squareRoot(144), multiply(PREVIOUS, 5)),
  followPlan(multiply(25, 4)),
  followPlan(divide(10, 0)),
  [faults.loop(callTool('add', { a: 1, b: 1 }))],
];
