import { expectCalls, followPlan, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './agent.ts';
import { divide, multiply, PREVIOUS, squareRoot, subtract } from './intents.ts';

test('answers a product with one call', async () => {
  const model = scriptedModel(followPlan(multiply(25, 4)));

  const answer = await ask(model, 'What is 25 × 4?');

  expectCalls(model, [{ name: 'multiply', arguments: { a: 25, b: 4 }, result: '100' }]);
  expect(answer).toBe('The answer is 100.');
});

test('chains a square root into a product', async () => {
  const model = scriptedModel(followPlan(squareRoot(144), multiply(PREVIOUS, 5)));

  const answer = await ask(model, 'What is the square root of 144, times 5?');

  expectCalls(model, [
    { name: 'square_root', arguments: { x: 144 }, result: '12' },
    { name: 'multiply', arguments: { a: 12, b: 5 }, result: '60' },
  ]);
  expect(answer).toBe('The answer is 60.');
});

test('subtracts b from a', async () => {
  const model = scriptedModel(followPlan(subtract(50, 8)));

  await ask(model, 'What is 50 − 8?');

  expectCalls(model, [{ name: 'subtract', arguments: { a: 50, b: 8 }, result: '42' }]);
});

test('tells the model that it cannot divide by zero', async () => {
  const model = scriptedModel(followPlan(divide(10, 0)));

  await ask(model, 'What is 10 ÷ 0?');

  expectCalls(model, [
    { name: 'divide', arguments: { a: 10, b: 0 }, error: 'Cannot divide by zero' },
  ]);
});
