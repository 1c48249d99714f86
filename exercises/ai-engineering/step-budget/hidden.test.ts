import { callTool, faults, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { run } from './agent.ts';
import { withBudget } from './solution.ts';

const ANSWERED = { answer: 'Done.' };
const REPEATED = { error: 'Repeated call: open' };

const open = (args: unknown) => callTool('open', args);
const openEach = async (...args: unknown[]) => (await run([...args.map(open), 'Done.'], 20)).end;
const together = (...ids: number[]) => ({
  calls: ids.map((id) => ({ name: 'open', arguments: { id } })),
});

test('passes the request and the reply on unchanged', async () => {
  const model = scriptedModel([{ text: 'Hello.', calls: [], finishReason: 'length' }]);
  const request = () => ({
    messages: [{ role: 'user' as const, content: 'Hi' }],
    tools: [
      { type: 'function' as const, function: { name: 'open', description: '', parameters: {} } },
    ],
  });

  expect(await withBudget(model, 1)(request())).toEqual({
    message: { role: 'assistant', content: 'Hello.', tool_calls: [] },
    finish_reason: 'length',
  });
  expect(requestsTo(model)).toEqual([request()]);
});

test('counts one step for each request, however many calls it brings', async () => {
  for (const maxSteps of [1, 5]) {
    const { end, steps } = await run(
      ({ results }) => together(results.length, results.length + 1),
      maxSteps,
    );

    expect({ end, steps }).toEqual({
      end: { error: `No answer within ${maxSteps} steps` },
      steps: maxSteps,
    });
  }
});

test('counts repeats across the run and within one reply', async () => {
  expect(await openEach({ id: 1 }, { id: 2 }, { id: 1 }, { id: 3 }, { id: 1 })).toEqual(REPEATED);
  expect((await run([together(4, 5, 5, 5), 'Done.'], 9)).end).toEqual(REPEATED);
});

test('ignores spacing and the order of keys at any depth', async () => {
  const end = await openEach(
    '{"where":[{"a":1,"b":null,"c":3}]}',
    '{ "where": [{ "c": 3, "a": 1, "b": null }] }',
    '{"where":[{"b":null,"c":3,"a":1}]}',
  );

  expect(end).toEqual(REPEATED);
});

test('tells calls apart by their name and by every value', async () => {
  const twice = [open({}), open({})];
  expect((await run([...twice, callTool('search'), 'Done.'], 9)).end).toEqual(ANSWERED);

  for (const [a, b] of [
    [{ id: 1 }, { id: 2 }],
    [
      [1, 2],
      [2, 1],
    ],
    [1, '1'],
    ['a b', 'ab'],
    [[], {}],
  ]) {
    expect(await openEach({ at: a }, { at: a }, { at: b }, { at: b })).toEqual(ANSWERED);
  }
});

test('compares malformed arguments as text', async () => {
  expect(await openEach('{"a', '{"b', '{"c')).toEqual(ANSWERED);
  expect(await openEach('{"a', '{"a', '{"a')).toEqual(REPEATED);
});

test('reports the repeat rather than the budget when both apply', async () => {
  expect((await run([faults.loop(open({ id: 8 }))], 3)).end).toEqual(REPEATED);
});

test('gives each model counts of its own', async () => {
  const script = [open({ id: 9 }), open({ id: 9 }), 'Done.'];

  expect((await run(script, 4)).end).toEqual(ANSWERED);
  expect((await run(script, 4)).end).toEqual(ANSWERED);
});
