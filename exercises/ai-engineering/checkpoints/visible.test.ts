import { scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { type Chat, chatOn } from './chat.ts';
import { createSaver } from './solution.ts';

test('lists the checkpoints of a thread, newest first', () => {
  const saver = createSaver();

  saver.save('order', { step: 1 });
  saver.save('order', { step: 2 });

  expect(saver.history('order')).toEqual([{ step: 2 }, { step: 1 }]);
});

test('continues a thread from its latest checkpoint', async () => {
  const saver = createSaver<Chat>();
  const send = chatOn(scriptedModel(['Noted.', 'It is 42.']), saver);

  await send('a', 'My order is 42.');
  const texts = await send('a', 'What is my order?');

  expect(texts).toEqual(['My order is 42.', 'Noted.', 'What is my order?', 'It is 42.']);
  expect(saver.history('a').map(({ messages }) => messages.length)).toEqual([4, 3, 2, 1]);
});

test('starts another thread from nothing', async () => {
  const send = chatOn(scriptedModel(['Noted.', 'I do not know.']), createSaver());

  await send('b', 'My order is 42.');

  expect(await send('c', 'What is my order?')).toEqual(['What is my order?', 'I do not know.']);
});
