import { tool } from 'langchain';
import { callTool, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { chatOn } from './chat.ts';
import { history, send } from './solution.ts';

test('sends each earlier message of the thread once, tool results included', async () => {
  const stock = tool(() => '7', { name: 'stock', description: 'Counts.', schema: z.object({}) });
  const model = scriptedModel([callTool('stock'), 'Seven.', 'Hi.', 'Yes.']);
  const agent = chatOn(model, [stock]);

  expect(await send(agent, 'shop', 'How many?')).toBe('Seven.');
  await send(agent, 'other', 'Hello.');
  await send(agent, 'shop', 'Sure?');

  expect(requestsTo(model)[3]?.messages.map(({ role, content }) => `${role}: ${content}`)).toEqual([
    'user: How many?',
    'assistant: ',
    'tool: 7',
    'assistant: Seven.',
    'user: Sure?',
  ]);
});

test('shares no memory between two agents', async () => {
  const model = scriptedModel(['One.', 'Two.']);

  await send(chatOn(model), 'same', 'First.');
  await send(chatOn(model), 'same', 'Second.');

  expect(requestsTo(model)[1]?.messages).toEqual([{ role: 'user', content: 'Second.' }]);
});

test('reads the history from the checkpointer, without calling the model', async () => {
  const model = scriptedModel(['Pong.']);
  const agent = chatOn(model);
  await agent.invoke(
    { messages: [{ role: 'user', content: 'Ping.' }] },
    { configurable: { thread_id: 'direct' } },
  );

  expect((await history(agent, 'direct')).map(({ text }) => text)).toEqual(['Ping.', 'Pong.']);
  expect(requestsTo(model)).toHaveLength(1);
});

test('gives an empty history for a thread that was never used', async () => {
  expect(await history(chatOn(scriptedModel([])), 'unused')).toEqual([]);
});
