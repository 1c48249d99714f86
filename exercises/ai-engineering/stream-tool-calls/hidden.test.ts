import { expect, test, vi } from 'vitest';
import { collectStream } from './solution.ts';
import { call, chunk, opening, pieces, scrap, streamOf, usage } from './wire.ts';

const collect = (...chunks: Parameters<typeof streamOf>) =>
  collectStream(streamOf(...chunks), vi.fn());
const done = chunk({}, 'tool_calls');

test('untangles interleaved calls', async () => {
  const message = await collect(
    pieces(opening(0, 'a', 'add'), opening(1, 'b', 'add')),
    pieces(scrap(0, '{"n": ')),
    pieces(scrap(1, '{"n":'), scrap(0, '1}')),
    pieces(scrap(1, '2}')),
    done,
  );

  expect(message.tool_calls).toEqual([call('a', 'add', '{"n": 1}'), call('b', 'add', '{"n":2}')]);
});

test('orders calls by index, wherever it starts', async () => {
  const message = await collect(
    pieces(opening(10, 'z', 'last')),
    pieces(opening(2, 'y', 'first')),
    done,
  );

  expect(message.tool_calls).toEqual([call('y', 'first', ''), call('z', 'last', '')]);
});

test('counts on no field of a piece but its index', async () => {
  const message = await collect(
    pieces({ index: 0, id: 'a' }),
    chunk({
      content: 'On it.',
      tool_calls: [{ index: 0, function: { name: 'ping', arguments: '{' } }],
    }),
    pieces({ index: 0 }),
    chunk({ tool_calls: [scrap(0, '}')] }, 'tool_calls'),
  );

  expect(message).toEqual({
    role: 'assistant',
    content: 'On it.',
    tool_calls: [call('a', 'ping', '{}')],
  });
});

test('skips chunks with no choices', async () => {
  expect(await collect(usage, chunk({ content: 'Yes' }, 'stop'), usage)).toEqual({
    role: 'assistant',
    content: 'Yes',
  });
});

test('remembers a finish reason that is not in the last chunk', async () => {
  expect(await collect(chunk({ content: '' }, 'stop'), chunk({}))).toEqual({
    role: 'assistant',
    content: null,
  });
});

test('passes on each non-empty piece before reading on', async () => {
  const events: string[] = [];
  async function* stream() {
    for (const content of ['', 'a', null, ' ']) {
      yield chunk({ content });
      events.push('next');
    }
    yield chunk({}, 'stop');
  }

  await collectStream(stream(), (text) => events.push(text));

  expect(events).toEqual(['next', 'a', 'next', 'next', ' ', 'next']);
});

test('refuses a stream with no finish reason', async () => {
  const early = 'The stream ended early';

  await expect(collect(pieces(opening(0, 'a', 'wipe'), scrap(0, '{}')))).rejects.toThrow(early);
  await expect(collect(chunk({ content: 'It is' }))).rejects.toThrow(early);
  await expect(collect()).rejects.toThrow(early);
});

test('refuses calls cut by the token limit, but not text', async () => {
  const cut = chunk({}, 'length');

  await expect(collect(pieces(opening(0, 'a', 'pay')), cut)).rejects.toThrow(
    'A tool call was cut off',
  );
  expect(await collect(chunk({ content: 'Once' }), cut)).toEqual({
    role: 'assistant',
    content: 'Once',
  });
});
