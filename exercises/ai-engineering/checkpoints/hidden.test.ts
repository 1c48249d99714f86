import { END, START } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import type { Graph } from '../run-a-graph/solution.ts';
import { createSaver, runThread } from './solution.ts';

type Total = { total: number; paid?: boolean };

const checkout = (pay: () => Promise<Partial<Total>>): Graph<Total> => ({
  nodes: { fee: () => ({ total: 2 }), pay },
  edges: [
    { from: START, to: 'fee' },
    { from: 'fee', to: 'pay' },
    { from: 'pay', to: END },
  ],
  reducers: { total: (current, update) => current + update },
});

test('keeps a checkpoint when the saved state changes later', () => {
  const saver = createSaver();
  const state = { cart: [{ count: 1 }] };

  saver.save('in', state);
  state.cart[0]!.count = 9;

  expect(saver.history('in')).toEqual([{ cart: [{ count: 1 }] }]);
});

test('keeps a checkpoint when what history returned changes later', () => {
  const saver = createSaver<{ cart: { count: number }[] }>();
  saver.save('out', { cart: [{ count: 1 }] });
  saver.save('out', { cart: [{ count: 2 }] });

  // Reflect, because freezing what is returned protects a checkpoint too.
  Reflect.set(saver.history('out')[0]!.cart[0]!, 'count', 9);
  Reflect.set(saver.history('out'), 'length', 0);

  expect(saver.history('out')).toEqual([{ cart: [{ count: 2 }] }, { cart: [{ count: 1 }] }]);
});

test('takes any string as a thread id', () => {
  const saver = createSaver();

  for (const id of ['constructor', '__proto__', '']) {
    expect(saver.history(id)).toEqual([]);
    saver.save(id, { id });
    expect(saver.history(id)).toEqual([{ id }]);
  }
});

test('shares nothing between two savers', () => {
  const first = createSaver();
  first.save('same', { secret: 7 });

  expect(createSaver().history('same')).toEqual([]);
  expect(first.history('same')).toEqual([{ secret: 7 }]);
});

test('saves the starting state and each step, with two threads running at once', async () => {
  const saver = createSaver<Total>();
  const graph = checkout(async () => ({ paid: true }));
  saver.save('old', { total: 100, paid: false });

  const finals = await Promise.all([
    runThread(graph, saver, 'old', { total: 10 }),
    runThread(graph, saver, 'new', { total: 5 }),
  ]);

  expect(finals).toEqual([
    { total: 112, paid: true },
    { total: 7, paid: true },
  ]);
  expect(saver.history('old').slice(1)).toEqual(
    [112, 110, 100].map((total) => ({ total, paid: false })),
  );
  expect(saver.history('new')).toEqual([{ total: 7, paid: true }, { total: 7 }, { total: 5 }]);
});

test('keeps the checkpoints so far when a node throws', async () => {
  const saver = createSaver<Total>();
  const error = new Error('The card was declined');

  await expect(
    runThread(
      checkout(() => Promise.reject(error)),
      saver,
      'failed',
      { total: 30 },
    ),
  ).rejects.toBe(error);
  expect(saver.history('failed')).toEqual([{ total: 32 }, { total: 30 }]);
});
