import { expectCalls, followPlan, type Intent, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './agent.ts';
import { add, divide, multiply, PREVIOUS, squareRoot, subtract } from './intents.ts';
import { tools } from './solution.ts';

async function run(...intents: Intent[]) {
  const model = scriptedModel(followPlan(...intents));
  return { model, answer: await ask(model, 'Work this out.') };
}

test('offers exactly the five tools', () => {
  const names = tools.map(({ name }) => name).sort();

  expect(names).toEqual(['add', 'divide', 'multiply', 'square_root', 'subtract']);
});

test('declares every parameter as a required number', () => {
  for (const name of ['add', 'subtract', 'multiply', 'divide', 'square_root']) {
    const required = name === 'square_root' ? ['x'] : ['a', 'b'];
    const properties = Object.fromEntries(required.map((key) => [key, { type: 'number' }]));

    expect(tools.find((tool) => tool.name === name)?.parameters).toMatchObject({
      type: 'object',
      properties,
      required: expect.arrayContaining(required),
    });
  }
});

test('leads the model to each tool by its description', async () => {
  const { model } = await run(
    squareRoot(4),
    add(1, 1),
    subtract(1, 1),
    multiply(1, 1),
    divide(1, 1),
  );

  expectCalls(
    model,
    ['square_root', 'add', 'subtract', 'multiply', 'divide'].map((name) => ({ name })),
  );
});

test('keeps operands in order, with negatives and fractions', async () => {
  const { answer } = await run(
    squareRoot(6.25),
    add(PREVIOUS, -1),
    subtract(PREVIOUS, 4),
    multiply(PREVIOUS, 3),
    divide(PREVIOUS, -4),
  );

  expect(answer).toBe('The answer is 1.875.');
});

test('reports a negative root and any division by zero as errors', async () => {
  expectCalls((await run(squareRoot(-0.25))).model, [
    { name: 'square_root', error: 'Cannot take the square root of a negative number' },
  ]);
  expectCalls((await run(divide(0, 0))).model, [
    { name: 'divide', error: 'Cannot divide by zero' },
  ]);
});

test('accepts zero wherever it is a legal operand', async () => {
  const { answer } = await run(squareRoot(0), divide(PREVIOUS, 7), multiply(PREVIOUS, 0));

  expect(answer).toBe('The answer is 0.');
});
