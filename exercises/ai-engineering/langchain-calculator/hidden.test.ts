import { expectCalls, followPlan, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { chatModel } from 'toolsmith-platform/testing/langchain';
import { expect, test } from 'vitest';
import { askCalculator } from './agent.ts';
import { add, divide, multiply, PREVIOUS, squareRoot, subtract } from './intents.ts';
import { createCalculator } from './solution.ts';

test('sends the question, and returns what the model answers', async () => {
  const model = scriptedModel(['Seven is prime.']);

  expect(await askCalculator(model, 'Is seven prime?')).toBe('Seven is prime.');
  expect(requestsTo(model)[0]?.messages.filter(({ role }) => role === 'user')).toEqual([
    { role: 'user', content: 'Is seven prime?' },
  ]);
});

test('offers exactly the five tools, with required numbers as parameters', async () => {
  const model = scriptedModel(['Hello.']);
  await createCalculator(chatModel(model)).invoke({
    messages: [{ role: 'user', content: 'Hello?' }],
  });

  const offered = requestsTo(model)[0]?.tools?.map(({ function: { name, parameters } }) => [
    name,
    (parameters?.required as string[] | undefined)?.sort(),
  ]);

  expect(offered?.sort()).toEqual([
    ['add', ['a', 'b']],
    ['divide', ['a', 'b']],
    ['multiply', ['a', 'b']],
    ['square_root', ['x']],
    ['subtract', ['a', 'b']],
  ]);
});

test('leads the model to each tool, with its operands in order', async () => {
  const model = scriptedModel(
    followPlan(
      squareRoot(0.25),
      add(PREVIOUS, 1.25),
      subtract(PREVIOUS, 3),
      multiply(PREVIOUS, 1.5),
      divide(PREVIOUS, -0.5),
    ),
  );

  await askCalculator(model, 'Work this out.');

  expectCalls(model, [
    { name: 'square_root', result: '0.5' },
    { name: 'add', result: '1.75' },
    { name: 'subtract', result: '-1.25' },
    { name: 'multiply', result: '-1.875' },
    { name: 'divide', result: '3.75' },
  ]);
});

test('reports the root of a negative number as an error', async () => {
  const model = scriptedModel(followPlan(squareRoot(-0.5)));

  expect(await askCalculator(model, 'Work this out.')).toContain(
    'Cannot take the square root of a negative number',
  );
  expectCalls(model, [{ name: 'square_root', error: expect.any(String) }]);
});

test('accepts zero wherever it is a legal operand', async () => {
  const model = scriptedModel(followPlan(squareRoot(0), divide(PREVIOUS, 3)));

  expect(await askCalculator(model, 'Work this out.')).toBe('The answer is 0.');
});
