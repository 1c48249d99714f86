import { END, START } from 'toolsmith-platform/testing';
import { expect, test, vi } from 'vitest';
import { draw } from './draw.ts';

const node = () => ({});
const route = () => END;

test('draws an arrow once, however often it is listed', () => {
  const edges = [
    { from: START, to: 'a' },
    { from: 'a', targets: ['a', END, 'a'], route },
    { from: START, to: 'a' },
  ];

  expect(draw({ nodes: { a: node }, edges }).arrows).toEqual([
    '__start__ --> a',
    'a -.-> __end__',
    'a -.-> a',
  ]);
});

test('keeps a lone target dotted, even beside a solid arrow', () => {
  const edges = [
    { from: START, to: END },
    { from: START, targets: [END], route },
  ];

  expect(draw({ nodes: {}, edges }).arrows).toEqual([
    '__start__ --> __end__',
    '__start__ -.-> __end__',
  ]);
});

test('declares the ends and nodes that no edge touches', () => {
  expect(draw({ nodes: { lost: node }, edges: [] })).toEqual({
    header: 'flowchart TD',
    boxes: ['__end__([end])', '__start__([start])', 'lost["lost"]'],
    arrows: [],
  });
});

test('makes an id of each name, in nodes and at both ends of arrows', () => {
  const [check, retry] = ['pre-check (v2)', 'Réessai.1'];

  const { boxes, arrows } = draw({
    nodes: { [check]: node, [retry]: node },
    edges: [
      { from: check, to: retry },
      { from: retry, targets: [check], route },
    ],
  });

  expect(boxes).toContain('pre-check__v2_["pre-check (v2)"]');
  expect(boxes).toContain('R_essai_1["Réessai.1"]');
  expect(arrows).toEqual(['R_essai_1 -.-> pre-check__v2_', 'pre-check__v2_ --> R_essai_1']);
});

test('calls no node and no route', () => {
  const spies = { pay: vi.fn(node), route: vi.fn(route) };

  draw({ nodes: { pay: spies.pay }, edges: [{ from: 'pay', targets: [END], route: spies.route }] });

  expect(spies.pay).not.toHaveBeenCalled();
  expect(spies.route).not.toHaveBeenCalled();
});
