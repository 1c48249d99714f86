import { scriptedModel, type Seen } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { chatOn } from './chat.ts';
import { history, send } from './solution.ts';

/** A model that knows the order only if it is in the messages that it is sent. */
function recall({ messages }: Seen): string {
  return messages.some(({ content }) => content === 'My order is 42.')
    ? 'It is 42.'
    : 'I do not know.';
}

test('remembers an earlier message of the thread', async () => {
  const agent = chatOn(scriptedModel(['Noted.', recall]));

  await send(agent, 'a', 'My order is 42.');

  expect(await send(agent, 'a', 'What is my order?')).toBe('It is 42.');
});

test('knows nothing of it on another thread', async () => {
  const agent = chatOn(scriptedModel(['Noted.', recall]));

  await send(agent, 'b', 'My order is 42.');

  expect(await send(agent, 'c', 'What is my order?')).toBe('I do not know.');
});

test('reads the history of a thread', async () => {
  const agent = chatOn(scriptedModel(['Hello!']));

  await send(agent, 'd', 'Hello?');

  expect((await history(agent, 'd')).map(({ text }) => text)).toEqual(['Hello?', 'Hello!']);
});
