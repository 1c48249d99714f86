import { expect, test, vi } from 'vitest';
import { defineTool, type Tool } from '../define-a-tool/solution.ts';
import { runPipeline } from './solution.ts';

const tool = (name: string, fn: Tool['fn']) => defineTool(name, 'A sample tool.', {}, fn);
const step = (name: string) => ({ tool: name, buildArguments: (value: unknown) => ({ value }) });
const echo = tool('echo', ({ value }) => value);

test('runs async steps one after the other, each once', async () => {
  const shout = vi.fn(async ({ value }) => `${value}!`);
  const steps = [step('shout'), step('shout'), step('shout')];

  const outcome = await runPipeline(steps, [tool('shout', shout)], 'go');

  expect(outcome).toEqual({ result: 'go!!!', results: ['go!', 'go!!', 'go!!!'] });
  expect(shout).toHaveBeenCalledTimes(3);
});

test('passes on a falsy result like any other', async () => {
  for (const result of [0, '', false, null, undefined]) {
    const tools = [tool('find', () => result), echo];

    const outcome = await runPipeline([step('find'), step('echo')], tools, 'start');

    expect(outcome).toEqual({ result, results: [result, result] });
  }
});

test('runs nothing after a failure', async () => {
  const [pay, buildArguments] = [vi.fn(), vi.fn(() => ({}))];
  const tools = [echo, tool('check', () => Promise.reject(new Error('Expired'))), tool('pay', pay)];
  const steps = [step('echo'), step('echo'), step('check'), { tool: 'pay', buildArguments }];

  expect(await runPipeline(steps, tools, 30)).toEqual({ error: 'Expired', failedStep: 2 });
  expect(buildArguments).not.toHaveBeenCalled();
  expect(pay).not.toHaveBeenCalled();
});

test('treats an empty error as a failure', async () => {
  const tools = [tool('check', () => Promise.reject(new Error()))];

  expect(await runPipeline([step('check')], tools, 1)).toEqual({ error: '', failedStep: 0 });
});

test('returns the input when there are no steps', async () => {
  expect(await runPipeline([], [echo], { id: 7 })).toEqual({ result: { id: 7 }, results: [] });
});
