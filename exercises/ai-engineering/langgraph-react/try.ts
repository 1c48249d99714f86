import { followPlan, type Model } from 'toolsmith-platform/testing';
import { ask } from './agent.ts';

export const scripts = [
  followPlan(
    { about: /root/, arguments: { x: 81 } },
    { about: /Multiplies/, arguments: (root) => ({ a: Number(root), b: 3 }) },
  ),
  followPlan({ about: /root/, arguments: { x: -9 } }),
];

export async function run(model: Model, question: string): Promise<void> {
  await ask(model, question);
}
