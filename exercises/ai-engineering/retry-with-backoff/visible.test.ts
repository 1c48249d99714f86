import { expect, test } from 'vitest';
import { httpError, play } from './clock.ts';

const options = { maxAttempts: 4, baseMs: 500, maxDelayMs: 8000, random: () => 0.5 };

test('returns a success at once', async () => {
  expect(await play([], options)).toEqual({ result: 'ok', attemptsAt: [0], endedAt: 0 });
});

test('doubles the wait after each failure', async () => {
  const run = await play([httpError(503), httpError(503)], options);

  expect(run).toEqual({ result: 'ok', attemptsAt: [0, 250, 750], endedAt: 750 });
});

test('never retries a bad request', async () => {
  const error = httpError(400);

  expect(await play([error], options)).toEqual({ thrown: error, attemptsAt: [0], endedAt: 0 });
});

test('waits as long as the provider asks', async () => {
  expect((await play([httpError(429, '2')], options)).attemptsAt).toEqual([0, 2000]);
});
