import { callTool, faults, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './agent.ts';

const check = callTool('check_export');

test('gives the whole conversation of an agent that answers', async () => {
  const model = scriptedModel([check, 'Not yet.']);

  expect(await ask(model, 'Is the export ready?', 10)).toEqual({
    status: 'answered',
    messages: [
      'human: Is the export ready?',
      'ai: check_export()',
      'tool: pending',
      'ai: Not yet.',
    ],
  });
});

test('keeps the work of an agent that is stopped', async () => {
  const model = scriptedModel([faults.loop(check)]);
  const round = ['ai: check_export()', 'tool: pending'];

  expect(await ask(model, 'Wait for the export.', 4)).toEqual({
    status: 'stopped',
    messages: ['human: Wait for the export.', ...round, ...round],
  });
});

test('leaves out a call that never ran', async () => {
  const model = scriptedModel([faults.loop(check)]);

  expect(await ask(model, 'Wait for the export.', 3)).toEqual({
    status: 'stopped',
    messages: ['human: Wait for the export.', 'ai: check_export()', 'tool: pending'],
  });
});
