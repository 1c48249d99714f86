import { faults, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Model } from '../agent-loop/solution.ts';
import { askFor } from './solution.ts';

const FENCE = '```';
const note = z.object({ text: z.string() });
const readOnce = (reply: string, schema: z.ZodType = note) =>
  askFor(scriptedModel([reply]), 'Write a note.', schema, 1);

test('sends the schema first, then the question', async () => {
  const model = scriptedModel(['{"text":"a"}']);

  await askFor(model, 'Sum it up.', note, 2);

  expect(requestsTo(model).map(({ messages }) => messages)).toEqual([
    [
      { role: 'system', content: expect.stringContaining(JSON.stringify(z.toJSONSchema(note))) },
      { role: 'user', content: 'Sum it up.' },
    ],
  ]);
});

test('reads the first code block, whatever is round it', async () => {
  const lines = [
    'As {asked}:',
    FENCE,
    '{',
    '"text": "b"',
    '}',
    FENCE,
    'Or:',
    `${FENCE}json`,
    '{"text":"c"}',
    FENCE,
  ];

  expect(await readOnce(lines.join('\n'))).toEqual({ text: 'b' });
});

test('keeps backticks that are inside the data', async () => {
  const data = { text: `Run ${FENCE}json [] ${FENCE} first` };
  const json = JSON.stringify(data);

  expect(await readOnce(json)).toEqual(data);
  expect(await readOnce(`${FENCE}json\n${json}\n${FENCE}`)).toEqual(data);
});

test('returns the data as zod parsed it, even if it is falsy', async () => {
  const tagged = note.extend({ tags: z.array(z.string()).default([]) });

  expect(await readOnce('{"text":"d","extra":1}', tagged)).toEqual({ text: 'd', tags: [] });
  expect(await readOnce('false', z.boolean())).toBe(false);
  expect(await readOnce('null', note.nullable())).toBe(null);
});

test('does not take a reply with no content for the value null', async () => {
  const silent: Model = async () => ({
    message: { role: 'assistant', content: null },
    finish_reason: 'stop',
  });

  await expect(askFor(silent, 'Sum it up.', note.nullable(), 1)).rejects.toThrow('No valid output');
});

test('keeps each failed attempt in the history', async () => {
  const broken = `${FENCE}\n{"text":\n${FENCE}`;
  const model = scriptedModel([broken, '{}', '{"text":"e"}']);

  expect(await askFor(model, 'Sum it up.', note, 3)).toEqual({ text: 'e' });
  expect(requestsTo(model)[2]?.messages).toEqual([
    { role: 'system', content: expect.any(String) },
    { role: 'user', content: 'Sum it up.' },
    { role: 'assistant', content: broken },
    { role: 'user', content: expect.stringContaining('not valid JSON') },
    { role: 'assistant', content: '{}' },
    { role: 'user', content: expect.stringContaining('text') },
  ]);
});

test('reports every issue at once', async () => {
  const trip = z.object({ origin: z.string('Name a city'), seats: z.number().min(1, 'Too few') });
  const model = scriptedModel(['{"seats":0}', '{"origin":"Oslo","seats":1}']);

  await askFor(model, 'Book it.', trip, 2);

  const feedback = requestsTo(model)[1]?.messages.at(-1)?.content;
  for (const part of ['origin', 'Name a city', 'seats', 'Too few'])
    expect(feedback).toContain(part);
});

test('counts attempts alike, whatever was wrong with them', async () => {
  const model = scriptedModel(['[]', '', '{"text":1}', 'No.', '{"text":"too late"}']);

  await expect(askFor(model, 'Sum it up.', note, 4)).rejects.toThrow(
    'No valid output after 4 attempts',
  );
  expect(requestsTo(model)).toHaveLength(4);
});

test('does not ask again after an error of the model', async () => {
  const model = scriptedModel([faults.rateLimit(), '{"text":"f"}']);

  await expect(askFor(model, 'Sum it up.', note, 3)).rejects.toMatchObject({ status: 429 });
});
