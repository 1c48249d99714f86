import { tool } from 'langchain';
import { callTool, END, requestsTo, scriptedModel, START } from 'toolsmith-platform/testing';
import { readGraph } from 'toolsmith-platform/testing/langchain';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentFor, ask } from './agent.ts';

const schema = z.object({ word: z.string() });
const tools = [
  tool(({ word }) => word.toUpperCase(), { name: 'shout', description: 'Shouts.', schema }),
  tool(({ word }) => word.repeat(2), { name: 'double', description: 'Repeats.', schema }),
];

test('has exactly the nodes and edges of the ReAct graph', () => {
  const { nodes, edges } = readGraph(agentFor(scriptedModel([])));

  expect(nodes.map(({ id }) => id).sort()).toEqual([END, START, 'agent', 'tools']);
  expect(edges.map(({ from, to, conditional }) => [from, to, conditional]).sort()).toEqual([
    [START, 'agent', false],
    ['agent', END, true],
    ['agent', 'tools', true],
    ['tools', 'agent', false],
  ]);
});

test('answers every call of a turn, even with text beside them', async () => {
  const calls = ['double', 'shout'].map((name) => ({ name, arguments: { word: 'go' } }));

  const texts = await ask(scriptedModel([{ text: 'One moment.', calls }, 'Done.']), 'Both.', tools);

  expect(texts).toEqual(['Both.', 'One moment.', 'gogo', 'GO', 'Done.']);
});

test('offers every tool in each request', async () => {
  const model = scriptedModel([callTool('shout', { word: 'hey' }), 'Done.']);

  await ask(model, 'Shout.', tools);

  const offered = requestsTo(model).map((request) =>
    request.tools?.map((spec) => spec.function.name).sort(),
  );
  expect(offered).toEqual([
    ['double', 'shout'],
    ['double', 'shout'],
  ]);
});

test('sends the model the whole conversation and nothing else', async () => {
  const model = scriptedModel([callTool('double', { word: 'ha' }), 'Done.']);

  await ask(model, 'Laugh.', tools);

  expect(requestsTo(model).map(({ messages }) => messages.map(({ role }) => role))).toEqual([
    ['user'],
    ['user', 'assistant', 'tool'],
  ]);
});
