import {
  callTool,
  expectCalls,
  faults,
  followPlan,
  scriptedModel,
} from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { askCalculator } from './agent.ts';
import { divide, multiply, PREVIOUS, squareRoot } from './intents.ts';

test('answers a product with one call', async () => {
  const model = scriptedModel(followPlan(multiply(25, 4)));

  const answer = await askCalculator(model, 'What is 25 × 4?');

  expectCalls(model, [{ name: 'multiply', arguments: { a: 25, b: 4 }, result: '100' }]);
  expect(answer).toBe('The answer is 100.');
});

test('chains a square root into a product', async () => {
  const model = scriptedModel(followPlan(squareRoot(144), multiply(PREVIOUS, 5)));

  const answer = await askCalculator(model, 'What is the square root of 144, times 5?');

  expectCalls(model, [
    { name: 'square_root', arguments: { x: 144 }, result: '12' },
    { name: 'multiply', arguments: { a: 12, b: 5 }, result: '60' },
  ]);
  expect(answer).toBe('The answer is 60.');
});

test('tells the model that it cannot divide by zero', async () => {
  const model = scriptedModel(followPlan(divide(10, 0)));

  await askCalculator(model, 'What is 10 ÷ 0?');

  expectCalls(model, [{ name: 'divide', error: expect.stringContaining('Cannot divide by zero') }]);
});

test('stops a model that never answers at the recursion limit', async () => {
  const model = scriptedModel([faults.loop(callTool('add', { a: 1, b: 1 }))]);

  await expect(askCalculator(model, 'Add 1 and 1 for ever.')).rejects.toThrow(
    'Recursion limit of 15 reached',
  );
});
