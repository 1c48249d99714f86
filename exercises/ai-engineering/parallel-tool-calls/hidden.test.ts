import { expectCalls } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { runCalls } from './solution.ts';
import { runTurn, weather } from './turn.ts';

const lasting = (...durations: number[]) => durations.map((ms) => weather(`zone ${ms}`, ms));

test('starts a call as soon as a place is free', async () => {
  const { starts, elapsedMs } = await runTurn(lasting(900, 200, 500, 100, 700, 50), 3);

  expect({ starts, elapsedMs }).toEqual({ starts: [0, 0, 0, 200, 300, 500], elapsedMs: 1000 });
});

test('runs calls one by one, in order, with a limit of one', async () => {
  const { starts } = await runTurn(
    [weather('Kyiv', 40), weather(null, 10), weather('Pune', 20)],
    1,
  );

  expect(starts).toEqual([0, 40, 50]);
});

test('keeps the order when calls had to wait', async () => {
  const durations = [80, 10, 40, 5, 60, 1];

  const { contents } = await runTurn(lasting(...durations), 2);

  expect(contents).toEqual(durations.map((ms) => `Sunny in zone ${ms}`));
});

test('runs each of several identical calls once', async () => {
  const { model } = await runTurn(lasting(30, 30, 30), 8);

  expectCalls(model, Array(3).fill({ name: 'get_weather', result: 'Sunny in zone 30' }));
});

test('answers unreadable and unknown calls, and runs the rest', async () => {
  const broken = [
    { name: 'get_weather', arguments: '{"city' },
    { name: 'get_tide', arguments: {} },
  ];

  const { contents } = await runTurn([...broken, weather('Kyiv', 20)], 1);

  expect(contents).toEqual([
    'Error: The arguments of get_weather are not valid JSON',
    'Error: Unknown tool: get_tide',
    'Sunny in Kyiv',
  ]);
});

test('gives no messages for no calls', async () => {
  expect(await runCalls([], [], 4)).toEqual([]);
});

test('leaves the array of calls unchanged', async () => {
  const calls = () =>
    ['a', 'b'].map((id) => ({
      id,
      type: 'function' as const,
      function: { name: 'ping', arguments: '' },
    }));
  const given = calls();

  await runCalls(given, [], 1);

  expect(given).toEqual(calls());
});
