import { END, START } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { draw } from './draw.ts';

const node = () => ({});
const route = () => END;

test('declares the two ends and each node, under the header', () => {
  const { header, boxes } = draw({
    nodes: { agent: node },
    edges: [
      { from: START, to: 'agent' },
      { from: 'agent', to: END },
    ],
  });

  expect(header).toBe('flowchart TD');
  expect(boxes).toEqual(['__end__([end])', '__start__([start])', 'agent["agent"]']);
});

test('draws a fixed edge as a solid arrow', () => {
  const { arrows } = draw({
    nodes: { reply: node },
    edges: [
      { from: START, to: 'reply' },
      { from: 'reply', to: END },
    ],
  });

  expect(arrows).toEqual(['__start__ --> reply', 'reply --> __end__']);
});

test('draws the ReAct graph, with a dotted arrow to each target', () => {
  const { arrows } = draw({
    nodes: { agent: node, tools: node },
    edges: [
      { from: START, to: 'agent' },
      { from: 'agent', targets: ['tools', END], route },
      { from: 'tools', to: 'agent' },
    ],
  });

  expect(arrows).toEqual([
    '__start__ --> agent',
    'agent -.-> __end__',
    'agent -.-> tools',
    'tools --> agent',
  ]);
});
