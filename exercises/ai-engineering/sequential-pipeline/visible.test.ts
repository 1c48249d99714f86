import { expect, test } from 'vitest';
import { defineTool } from '../define-a-tool/solution.ts';
import { runPipeline } from './solution.ts';

const tools = [
  defineTool('square_root', 'Gives the square root of x.', {}, ({ x }: { x: number }) => {
    if (x < 0) throw new Error('Cannot take the square root of a negative number');
    return Math.sqrt(x);
  }),
  defineTool('multiply', 'Multiplies a by b.', {}, ({ a, b }: { a: number; b: number }) => a * b),
];

const squareRoot = { tool: 'square_root', buildArguments: (x: unknown) => ({ x }) };
const times = (b: number) => ({ tool: 'multiply', buildArguments: (a: unknown) => ({ a, b }) });

test('gives the input to the first step', async () => {
  const outcome = await runPipeline([times(4)], tools, 25);

  expect(outcome).toEqual({ result: 100, results: [100] });
});

test('gives each result to the next step', async () => {
  const outcome = await runPipeline([squareRoot, times(5)], tools, 144);

  expect(outcome).toEqual({ result: 60, results: [12, 60] });
});

test('reports the error and the step that failed', async () => {
  const outcome = await runPipeline([times(-1), squareRoot, times(5)], tools, 9);

  expect(outcome).toEqual({
    error: 'Cannot take the square root of a negative number',
    failedStep: 1,
  });
});

test('reports a step that names an unknown tool', async () => {
  const round = { tool: 'round', buildArguments: (x: unknown) => ({ x }) };

  const outcome = await runPipeline([round], tools, 2.5);

  expect(outcome).toEqual({ error: 'Unknown tool: round', failedStep: 0 });
});
