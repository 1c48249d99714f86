import { expect, test } from 'vitest';
import { fromAnthropic, type Message, toAnthropic } from './solution.ts';
import { chat, received, sent } from './wire.ts';

const calls = [chat.call('a', 'stock', '{"sku":7}'), chat.call('b', 'price', '{"skus":[7]}')];
const afterCalls = (...rest: Message[]) =>
  toAnthropic([chat.user('Go'), chat.assistant(null, calls), ...rest]).messages.slice(2);

test('puts results before text in the same user message', () => {
  const messages = afterCalls(
    chat.user('Wait'),
    chat.tool('b', '9'),
    chat.user('In euros'),
    chat.tool('a', '0'),
  );

  expect(messages).toEqual([
    sent.user(
      sent.result('b', '9'),
      sent.result('a', '0'),
      sent.text('Wait'),
      sent.text('In euros'),
    ),
  ]);
});

test('flags failed results, and only those', () => {
  const messages = afterCalls(
    { ...chat.tool('a', 'Offline'), isError: true },
    { ...chat.tool('b', 'Error rate: 0'), isError: false },
  );

  expect(messages).toEqual([
    sent.user(sent.failure('a', 'Offline'), sent.result('b', 'Error rate: 0')),
  ]);
});

test('keeps each round of calls apart, with text before calls', () => {
  const next = chat.assistant('Ordering.', [chat.call('c', 'order', '{"n":2}')]);

  expect(afterCalls(chat.tool('a', '1'), chat.tool('b', ''), next, chat.tool('c', 'ok'))).toEqual([
    sent.user(sent.result('a', '1'), sent.result('b', '')),
    sent.assistant(sent.text('Ordering.'), sent.use('c', 'order', { n: 2 })),
    sent.user(sent.result('c', 'ok')),
  ]);
});

test('joins system messages from anywhere in the history', () => {
  expect(
    toAnthropic([chat.system('One'), chat.user('A'), chat.system('Two'), chat.user('B')]),
  ).toEqual({
    system: 'One\n\nTwo',
    messages: [sent.user(sent.text('A'), sent.text('B'))],
  });
});

test('copes with empty text and empty arguments', () => {
  const { messages } = toAnthropic([
    chat.user('Time?'),
    chat.assistant('', [chat.call('t', 'now', '')]),
  ]);

  expect(messages[1]).toEqual(sent.assistant(sent.use('t', 'now', {})));
});

test('reads a reply with no calls, skipping other blocks', () => {
  const content = [received.thinking('Hmm.'), received.text('In '), received.text('stock.')];

  expect(fromAnthropic({ content })).toEqual(chat.assistant('In stock.'));
});

test('reads a reply with several calls and no text', () => {
  const content = [
    received.use('a', 'stock', { sku: 7 }),
    received.use('b', 'price', { skus: [7] }),
  ];

  expect(fromAnthropic({ content })).toEqual(chat.assistant(null, calls));
});
