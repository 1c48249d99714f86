import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { createAgent, createMiddleware } from 'langchain';
import { expect, test, vi } from 'vitest';
import { clock, idleModel, outline } from './outline.ts';

test('lists the nodes that middleware adds', async () => {
  const middleware = [createMiddleware({ name: 'audit', beforeModel() {} })];

  const { nodes, edges } = await outline(
    createAgent({ model: idleModel(), tools: [clock()], middleware }).graph,
  );

  expect(nodes).toEqual(['audit.before_model', 'model_request', 'tools']);
  expect(edges).toContainEqual({ from: 'tools', to: 'audit.before_model' });
});

test('gives each branching node its own conditional edge', async () => {
  const { edges } = await outline(
    createAgent({ model: idleModel(), tools: [clock({ returnDirect: true })] }).graph,
  );

  expect(edges).toEqual([
    { from: START, to: 'model_request' },
    { from: 'model_request', targets: [END, 'tools'] },
    { from: 'tools', targets: [END, 'model_request'] },
  ]);
});

test('keeps the fixed and conditional edges of a node apart, and runs nothing', async () => {
  const node = vi.fn(() => ({}));
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('ask', node)
    .addNode('log', node)
    .addNode('mail', node)
    .addConditionalEdges(START, () => 'ask', ['ask', END])
    .addEdge('ask', 'log')
    .addConditionalEdges('ask', () => 'mail', ['mail'])
    .addEdge('log', END)
    .addEdge('mail', END);

  expect(await outline(graph.compile())).toEqual({
    nodes: ['ask', 'log', 'mail'],
    edges: [
      { from: START, targets: [END, 'ask'] },
      { from: 'ask', to: 'log' },
      { from: 'ask', targets: ['mail'] },
      { from: 'log', to: END },
      { from: 'mail', to: END },
    ],
  });
  expect(node).not.toHaveBeenCalled();
});
