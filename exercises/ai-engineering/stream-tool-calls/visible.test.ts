import { scriptedModel } from 'toolsmith-platform/testing';
import { expect, test, vi } from 'vitest';
import { collectStream } from './solution.ts';
import { call, chunk, opening, pieces, scrap, streamOf } from './wire.ts';

test('joins the text and passes on each piece', async () => {
  const onText = vi.fn();
  const stream = streamOf(chunk({ content: 'Hel' }), chunk({ content: 'lo' }), chunk({}, 'stop'));

  expect(await collectStream(stream, onText)).toEqual({ role: 'assistant', content: 'Hello' });
  expect(onText.mock.calls).toEqual([['Hel'], ['lo']]);
});

test('assembles a call from its pieces', async () => {
  const stream = streamOf(
    pieces(opening(0, 'c1', 'weather')),
    pieces(scrap(0, '{"city":')),
    pieces(scrap(0, '"Oslo"}')),
    chunk({}, 'tool_calls'),
  );

  expect(await collectStream(stream, vi.fn())).toEqual({
    role: 'assistant',
    content: null,
    tool_calls: [call('c1', 'weather', '{"city":"Oslo"}')],
  });
});

test('reads text and two calls from a model', async () => {
  const calls = [
    { name: 'weather', arguments: { city: 'Lima' } },
    { name: 'time', arguments: { zone: 'UTC' } },
  ];
  const model = scriptedModel([{ text: 'One moment.', calls }]);
  const stream = model.stream({ messages: [{ role: 'user', content: 'Weather and time?' }] });

  expect(await collectStream(stream, vi.fn())).toEqual({
    role: 'assistant',
    content: 'One moment.',
    tool_calls: [
      call('call_1', 'weather', '{"city":"Lima"}'),
      call('call_2', 'time', '{"zone":"UTC"}'),
    ],
  });
});
