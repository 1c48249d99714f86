import {
  callTool,
  expectCalls,
  faults,
  followPlan,
  scriptedModel,
} from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { runGraph } from './run-graph.ts';

test('goes straight to the end when the model answers', async () => {
  const model = scriptedModel(['Hello!']);

  const { path, messages } = await runGraph(model, 'Hello?');

  expect(path).toEqual(['agent']);
  expect(messages).toEqual([
    { role: 'user', content: 'Hello?' },
    { role: 'assistant', content: 'Hello!' },
  ]);
});

test('goes round the loop once for each call', async () => {
  const model = scriptedModel(
    followPlan(
      { about: /square root/, arguments: { x: 144 } },
      { about: /Multiplies/, arguments: (root) => ({ a: Number(root), b: 5 }) },
    ),
  );

  const { path, messages } = await runGraph(model, 'What is the square root of 144, times 5?');

  expectCalls(model, [
    { name: 'square_root', arguments: { x: 144 }, result: '12' },
    { name: 'multiply', arguments: { a: 12, b: 5 }, result: '60' },
  ]);
  expect(path).toEqual(['agent', 'tools', 'agent', 'tools', 'agent']);
  expect(messages.at(-1)?.content).toBe('The answer is 60.');
});

test('brings the error of a tool back to the model', async () => {
  const model = scriptedModel([callTool('square_root', { x: -4 }), 'It has no real root.']);

  const { path, messages } = await runGraph(model, 'What is the square root of -4?');

  expect(path).toEqual(['agent', 'tools', 'agent']);
  expect(messages[2]).toEqual({
    role: 'tool',
    tool_call_id: 'call_1',
    content: 'Error: Cannot take the square root of a negative number',
  });
});

test('runs into the step limit when the model never answers', async () => {
  const model = scriptedModel([faults.loop(callTool('multiply', { a: 1, b: 1 }))]);

  await expect(runGraph(model, 'Multiply 1 by 1 for ever.')).rejects.toThrow('Step limit of 25');
});
