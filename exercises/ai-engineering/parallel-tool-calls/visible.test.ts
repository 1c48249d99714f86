import { expect, test } from 'vitest';
import { runTurn, weather } from './turn.ts';

const calls = [weather('Lyon', 300), weather('Oslo', 100), weather('Lima', 150)];

test('answers the calls in their own order', async () => {
  const { messages } = await runTurn(calls, 3);

  expect(messages).toEqual([
    { role: 'tool', tool_call_id: 'call_1', content: 'Sunny in Lyon' },
    { role: 'tool', tool_call_id: 'call_2', content: 'Sunny in Oslo' },
    { role: 'tool', tool_call_id: 'call_3', content: 'Sunny in Lima' },
  ]);
});

test('takes only as long as the slowest call', async () => {
  const { elapsedMs } = await runTurn(calls, 3);

  expect(elapsedMs).toBe(300);
});

test('holds a call back when the limit is reached', async () => {
  const { starts } = await runTurn(
    ['Lyon', 'Oslo', 'Lima'].map((city) => weather(city, 100)),
    2,
  );

  expect(starts).toEqual([0, 0, 100]);
});

test('spares the other calls when one fails', async () => {
  const { contents } = await runTurn([weather(null, 50), weather('Oslo', 100)], 2);

  expect(contents).toEqual(['Error: No such city', 'Sunny in Oslo']);
});
