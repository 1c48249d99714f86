import { expectCalls, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { ask } from './agent.ts';
import { parseReply } from './solution.ts';

const ACTION = 'Thought: I need the stock level.\nAction: get_stock\nAction Input: LAMP-1';

test('reads an action and its input', () => {
  expect(parseReply(ACTION)).toEqual({ tool: 'get_stock', input: 'LAMP-1' });
});

test('reads a final answer', () => {
  expect(parseReply('Thought: I know now.\nFinal Answer: There are 12.')).toEqual({
    answer: 'There are 12.',
  });
});

test('reports text with neither an action nor an answer', () => {
  expect(parseReply('Thought: Let me see.')).toEqual({
    error: 'Expected an Action or a Final Answer',
  });
});

test('runs the tool instead of believing an invented observation', async () => {
  const model = scriptedModel([
    `${ACTION}\nObservation: 500\nFinal Answer: There are 500.`,
    ({ question }) => `Final Answer: There are ${question.replace('Observation: ', '')}.`,
  ]);

  const answer = await ask(model, 'How many LAMP-1 are in stock?');

  expectCalls(model, [{ name: 'get_stock', result: '12' }]);
  expect(answer).toBe('There are 12.');
  expect(requestsTo(model)[1]?.messages[2]).toEqual({ role: 'assistant', content: ACTION });
});
