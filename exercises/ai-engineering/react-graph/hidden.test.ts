import {
  callTool,
  END,
  expectCalls,
  requestsTo,
  scriptedModel,
  START,
} from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { defineTool, toSpec } from '../define-a-tool/solution.ts';
import { arrows, graphFor, runGraph } from './run-graph.ts';
import type { State } from './solution.ts';

const tools = [
  defineTool('count', 'Counts the stock.', {}, async () => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    return 0;
  }),
  defineTool('echo', 'Repeats a word.', {}, ({ word }) => word),
];

test('has exactly the nodes and edges of the ReAct graph', () => {
  const graph = graphFor(scriptedModel([]));

  const drawn = arrows(graph).map(
    (edge) => `${edge.from} ${edge.conditional ? '?' : '>'} ${edge.to}`,
  );

  expect(Object.keys(graph.nodes).sort()).toEqual(['agent', 'tools']);
  expect(drawn.sort()).toEqual([
    `${START} > agent`,
    `agent ? ${END}`,
    'agent ? tools',
    'tools > agent',
  ]);
});

test('ends when the list of calls is empty', async () => {
  const model = scriptedModel([{ text: 'Nothing to do.', calls: [] }]);

  expect((await runGraph(model, 'Anything?')).path).toEqual(['agent']);
});

test('runs a call that comes with text', async () => {
  const model = scriptedModel([
    { ...callTool('echo', { word: 'hi' }), text: 'One moment.' },
    'Hi.',
  ]);

  await runGraph(model, 'Say hi.', tools);

  expectCalls(model, [{ name: 'echo', arguments: { word: 'hi' } }]);
});

test('answers every call of a turn in order, even after a failure', async () => {
  const calls = [
    { id: 'c', name: 'count', arguments: {} },
    { id: 'b', name: 'missing', arguments: {} },
    { id: 'a', name: 'echo', arguments: { word: 'last' } },
  ];

  const { messages } = await runGraph(scriptedModel([{ calls }, 'Done.']), 'Do all three.', tools);

  expect(messages.slice(2, -1)).toEqual([
    { role: 'tool', tool_call_id: 'c', content: '0' },
    { role: 'tool', tool_call_id: 'b', content: 'Error: Unknown tool: missing' },
    { role: 'tool', tool_call_id: 'a', content: 'last' },
  ]);
});

test('sends the model the whole conversation and every spec, each time', async () => {
  const model = scriptedModel([callTool('count'), 'None left.']);

  const { messages } = await runGraph(model, 'How many are left?', tools);

  expect(requestsTo(model)).toEqual([
    { messages: messages.slice(0, 1), tools: tools.map(toSpec) },
    { messages: messages.slice(0, 3), tools: tools.map(toSpec) },
  ]);
});

test('returns only new messages from each node, and leaves the state unchanged', async () => {
  const { nodes } = graphFor(scriptedModel([callTool('count')]), tools);
  let state: State = { messages: [{ role: 'user', content: 'How many?' }] };

  for (const name of ['agent', 'tools']) {
    const before = JSON.stringify(state);
    const { messages } = await nodes[name]!(state);

    expect(JSON.stringify(state)).toBe(before);
    expect(messages).toHaveLength(1);
    state = { messages: [...state.messages, ...messages] };
  }
});
