import { faults, requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { askFor } from './solution.ts';

const QUESTION = 'Classify: my invoice is wrong.';
const VALID = '{"topic":"billing","priority":2}';
const ticket = z.object({ topic: z.string(), priority: z.number() });

test('returns the data of a valid reply', async () => {
  const model = scriptedModel([VALID]);

  expect(await askFor(model, QUESTION, ticket, 3)).toEqual({ topic: 'billing', priority: 2 });
});

test('reads JSON from a code block', async () => {
  const model = scriptedModel(['Here you are:\n```json\n' + VALID + '\n```']);

  expect(await askFor(model, QUESTION, ticket, 1)).toEqual({ topic: 'billing', priority: 2 });
});

test('tells the model what is wrong and asks again', async () => {
  const model = scriptedModel(['{"topic":"billing","priority":"high"}', VALID]);

  expect(await askFor(model, QUESTION, ticket, 3)).toEqual({ topic: 'billing', priority: 2 });
  const feedback = requestsTo(model)[1]?.messages.at(-1)?.content;
  expect(feedback).toContain('priority');
  expect(feedback).toContain('expected number, received string');
});

test('gives up after the last attempt', async () => {
  const model = scriptedModel([faults.loop({ text: 'It is about billing.' })]);

  await expect(askFor(model, QUESTION, ticket, 3)).rejects.toThrow(
    'No valid output after 3 attempts',
  );
  expect(requestsTo(model)).toHaveLength(3);
});
