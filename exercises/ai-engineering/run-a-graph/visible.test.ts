import { END, START } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { countTo, watchRun } from './graphs.ts';
import { type Graph, nextNode } from './solution.ts';

test('finds where each kind of edge leads', () => {
  const { edges } = countTo(3);

  expect(nextNode(edges, START, { count: 0 })).toBe('add');
  expect(nextNode(edges, 'add', { count: 2 })).toBe('add');
  expect(nextNode(edges, 'add', { count: 3 })).toBe(END);
});

test('runs the nodes in the order of the edges, merging each update', async () => {
  const graph: Graph<{ text: string; log: string[] }> = {
    nodes: {
      shout: ({ text }) => ({ text: `${text}!`, log: ['shouted'] }),
      trim: async ({ text }) => ({ text: text.trim(), log: ['trimmed'] }),
    },
    edges: [
      { from: 'shout', to: END },
      { from: 'trim', to: 'shout' },
      { from: START, to: 'trim' },
    ],
    reducers: { log: (current, update) => [...current, ...update] },
  };

  const state = await watchRun(graph, { text: ' hello ', log: [] });

  expect(state).toEqual({ text: 'hello!', log: ['trimmed', 'shouted'] });
});

test('routes on the state that the node has just updated', async () => {
  expect(await watchRun(countTo(3), { count: 0 })).toEqual({ count: 3 });
});

test('stops an endless loop at the step limit', async () => {
  const run = watchRun(countTo(Infinity), { count: 0 }, { stepLimit: 5 });

  await expect(run).rejects.toThrow('Step limit of 5 reached');
});
