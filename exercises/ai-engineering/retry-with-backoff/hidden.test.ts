import { afterEach, expect, test, vi } from 'vitest';
import { httpError, play } from './clock.ts';

const options = { maxAttempts: 6, baseMs: 80, maxDelayMs: 400, random: () => 0.25 };

afterEach(() => {
  vi.restoreAllMocks();
});

test('retries every temporary status', async () => {
  const run = await play(
    [408, 409, 429, 500, 529].map((status) => httpError(status)),
    options,
  );

  expect(run.result).toBe('ok');
  expect(run.attemptsAt).toHaveLength(6);
});

test('rethrows anything else unchanged', async () => {
  for (const thrown of [
    httpError(401, '1'),
    httpError(422),
    httpError(499),
    new TypeError('A bug'),
    null,
  ]) {
    const run = await play([httpError(502), thrown], options);

    expect(run.thrown).toBe(thrown);
    expect(run).toMatchObject({ attemptsAt: [0, 20], endedAt: 20 });
  }
});

test('gives up after the last attempt, without waiting', async () => {
  const errors = [httpError(500), httpError(502), httpError(503)];

  expect(await play(errors, { ...options, maxAttempts: 3 })).toEqual({
    thrown: errors[2],
    attemptsAt: [0, 20, 60],
    endedAt: 60,
  });
  expect(await play(errors, { ...options, maxAttempts: 1 })).toEqual({
    thrown: errors[0],
    attemptsAt: [0],
    endedAt: 0,
  });
});

test('caps the backoff before the jitter', async () => {
  const { attemptsAt } = await play(Array(5).fill(httpError(503)), options);

  expect(attemptsAt).toEqual([0, 20, 60, 140, 240, 340]);
});

test('draws a new jitter for each wait, from Math.random by default', async () => {
  // Tied to the clock, since fake timers and the test runner may draw numbers too.
  vi.spyOn(Math, 'random').mockImplementation(() => (Date.now() === 0 ? 0.75 : 0.125));

  const { attemptsAt } = await play([httpError(500), httpError(500)], {
    maxAttempts: 3,
    baseMs: 80,
    maxDelayMs: 400,
  });

  expect(attemptsAt).toEqual([0, 60, 80]);
});

test('obeys retry-after beyond the cap, and still counts the failure', async () => {
  const { attemptsAt } = await play([httpError(503, '30'), httpError(503)], options);

  expect(attemptsAt).toEqual([0, 30_000, 30_040]);
});

test('takes a retry-after of zero at its word', async () => {
  const { result, endedAt } = await play([httpError(429, '0')], options);

  expect(result).toBe('ok');
  expect(endedAt).toBeLessThanOrEqual(1);
});

test('ignores a retry-after that is not a whole number', async () => {
  for (const header of ['Wed, 21 Oct 2015 07:28:00 GMT', '', '5 minutes']) {
    expect((await play([httpError(429, header)], options)).attemptsAt).toEqual([0, 20]);
  }
});
