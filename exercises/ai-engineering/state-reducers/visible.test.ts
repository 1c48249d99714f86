import { expect, test } from 'vitest';
import { addMessages, applyUpdate, type Message } from './solution.ts';

const question: Message = { id: 'm1', role: 'user', content: 'My PIN is 1234' };
const answer: Message = { id: 'm2', role: 'assistant', content: 'Never share it.' };

test('appends a message with a new id', () => {
  expect(addMessages([{ ...question }], [answer])).toEqual([question, answer]);
});

test('replaces the message with the same id, where it stands', () => {
  const redacted = { ...question, content: 'My PIN is ****' };

  expect(addMessages([{ ...question }, answer], [redacted])).toEqual([redacted, answer]);
});

test('reduces the keys that have a reducer, and overwrites the others', () => {
  const state = { messages: [question], status: 'open', topic: 'cards' };

  const next = applyUpdate(
    state,
    { messages: [answer], status: 'closed' },
    { messages: addMessages },
  );

  expect(next).toEqual({ messages: [question, answer], status: 'closed', topic: 'cards' });
});
