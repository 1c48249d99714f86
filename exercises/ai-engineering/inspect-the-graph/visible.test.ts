import { END, START } from '@langchain/langgraph';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { createAgent } from 'langchain';
import { expect, test } from 'vitest';
import { clock, idleModel, outline } from './outline.ts';

test('finds the ReAct graph inside createAgent', async () => {
  const agent = createAgent({ model: idleModel(), tools: [clock()] });

  expect(await outline(agent.graph)).toEqual({
    nodes: ['model_request', 'tools'],
    edges: [
      { from: START, to: 'model_request' },
      { from: 'model_request', targets: [END, 'tools'] },
      { from: 'tools', to: 'model_request' },
    ],
  });
});

test('finds the other names of the older createReactAgent', async () => {
  const { nodes } = await outline(createReactAgent({ llm: idleModel(), tools: [clock()] }));

  expect(nodes).toEqual(['agent', 'tools']);
});

test('finds no loop in an agent with no tools', async () => {
  const { edges } = await outline(createAgent({ model: idleModel(), tools: [] }).graph);

  expect(edges).toEqual([
    { from: START, to: 'model_request' },
    { from: 'model_request', to: END },
  ]);
});
