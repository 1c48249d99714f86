import { callTool, faults, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './agent.ts';

const check = callTool('check_export');

test('counts an answer on the very last step as an answer', async () => {
  const { status, messages } = await ask(scriptedModel([check, 'Soon.']), 'When?', 3);

  expect(status).toBe('answered');
  expect(messages).toEqual(['human: When?', 'ai: check_export()', 'tool: pending', 'ai: Soon.']);
});

test('leaves out unanswered calls that come with text', async () => {
  const call = { name: 'check_export', arguments: {} };
  const model = scriptedModel([{ text: 'Let me look.', calls: [call, call] }]);

  expect(await ask(model, 'Look twice.', 1)).toEqual({
    status: 'stopped',
    messages: ['human: Look twice.'],
  });
});

test('runs the agent once, up to the limit that it is given', async () => {
  const model = scriptedModel([faults.loop(check)]);

  const { status, messages } = await ask(model, 'Keep looking.', 6);

  expect(status).toBe('stopped');
  expect(messages).toHaveLength(7);
  expect(requestsTo(model)).toHaveLength(3);
});

test('rejects with an error of the provider', async () => {
  const model = scriptedModel([check, { error: { status: 401, message: 'The key has expired' } }]);

  await expect(ask(model, 'Any news?', 8)).rejects.toThrow('The key has expired');
});
