import { expect, test } from 'vitest';
import { fromAnthropic, toAnthropic } from './solution.ts';
import { chat, received, sent } from './wire.ts';

const oslo = chat.call('c1', 'weather', '{"city":"Oslo"}');
const lima = chat.call('c2', 'weather', '{"city":"Lima"}');

test('moves the system prompt out of the messages', () => {
  expect(toAnthropic([chat.system('Be brief.'), chat.user('Hello'), chat.assistant('Hi')])).toEqual(
    {
      system: 'Be brief.',
      messages: [sent.user(sent.text('Hello')), sent.assistant(sent.text('Hi'))],
    },
  );
});

test('turns a call and its result into blocks', () => {
  const history = [
    chat.user('Is it raining?'),
    chat.assistant(null, [oslo]),
    chat.tool('c1', 'Rain'),
  ];

  expect(toAnthropic(history)).toEqual({
    messages: [
      sent.user(sent.text('Is it raining?')),
      sent.assistant(sent.use('c1', 'weather', { city: 'Oslo' })),
      sent.user(sent.result('c1', 'Rain')),
    ],
  });
});

test('groups the results of parallel calls', () => {
  const { messages } = toAnthropic([
    chat.user('Compare them.'),
    chat.assistant(null, [oslo, lima]),
    chat.tool('c1', 'Rain'),
    chat.tool('c2', 'Sun'),
  ]);

  expect(messages.slice(2)).toEqual([
    sent.user(sent.result('c1', 'Rain'), sent.result('c2', 'Sun')),
  ]);
});

test('reads a reply with text and a call', () => {
  const content = [received.text('Checking.'), received.use('c1', 'weather', { city: 'Oslo' })];

  expect(fromAnthropic({ content })).toEqual(chat.assistant('Checking.', [oslo]));
});
