import { END, START } from 'toolsmith-platform/testing';
import { expect, test, vi } from 'vitest';
import { countTo } from './graphs.ts';
import { nextNode, runGraph } from './solution.ts';

test('lets a run finish one step under the limit', async () => {
  expect(await runGraph(countTo(6), { count: 0 }, { stepLimit: 7 })).toEqual({ count: 6 });
});

test('rejects at the limit even if the end comes next', async () => {
  await expect(runGraph(countTo(7), { count: 0 }, { stepLimit: 7 })).rejects.toThrow(
    'Step limit of 7 reached',
  );
});

test('runs and reports exactly as many steps as the default limit', async () => {
  const graph = countTo(100);
  const add = vi.fn(graph.nodes.add!);
  const onStep = vi.fn();

  await expect(runGraph({ ...graph, nodes: { add } }, { count: 0 }, { onStep })).rejects.toThrow(
    'Step limit of 25 reached',
  );
  expect(add).toHaveBeenCalledTimes(25);
  expect(onStep).toHaveBeenCalledTimes(25);
});

test('reports each step with its node and the new state', async () => {
  const onStep = vi.fn();

  await runGraph(countTo(100), { count: 10 }, { onStep, stepLimit: 3 }).catch(() => {});

  expect(onStep.mock.calls).toEqual([11, 12, 13].map((count) => ['add', { count }]));
});

test('follows a conditional edge from the start', async () => {
  const graph = countTo(0);
  graph.edges = [
    { from: START, targets: ['add', END], route: ({ count }) => (count < 0 ? 'add' : END) },
    { from: 'add', to: END },
  ];

  expect(await runGraph(graph, { count: -4 })).toEqual({ count: -3 });
  expect(await runGraph(graph, { count: 4 })).toEqual({ count: 4 });
});

test('refuses a route to a name that is not among its targets', async () => {
  const { nodes } = countTo(0);
  const edges = [
    { from: START, targets: [END], route: () => 'add' },
    { from: 'add', to: END },
  ];

  expect(() => nextNode(edges, START, {})).toThrow('Unknown target: add');
  await expect(runGraph({ nodes, edges }, { count: 0 })).rejects.toThrow('Unknown target: add');
});

test('rejects with the error of a node', async () => {
  const error = new Error('The disk is full');
  const graph = { ...countTo(2), nodes: { add: () => Promise.reject(error) } };

  await expect(runGraph(graph, { count: 0 })).rejects.toBe(error);
});
