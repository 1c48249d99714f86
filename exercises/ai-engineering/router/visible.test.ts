import { requestsTo, scriptedModel } from 'toolsmith-platform/testing';
import { expect, test } from 'vitest';
import { route } from './solution.ts';

const routes = [
  { label: 'billing', description: 'Invoices and refunds', handle: async () => 'Refunded.' },
  { label: 'technical', description: 'Bugs and outages', handle: async () => 'Restarted.' },
];
const fallback = { label: 'human', handle: async () => 'Someone will reply.' };

test('runs the route that the model names', async () => {
  const routed = await route(scriptedModel(['technical']), 'The site is down.', routes, fallback);

  expect(routed).toEqual({ label: 'technical', answer: 'Restarted.' });
});

test('forgives a capital and a full stop', async () => {
  const routed = await route(scriptedModel(['Billing.']), 'I was charged twice.', routes, fallback);

  expect(routed).toEqual({ label: 'billing', answer: 'Refunded.' });
});

test('falls back on an unknown label', async () => {
  const routed = await route(scriptedModel(['legal']), 'Can I sue?', routes, fallback);

  expect(routed).toEqual({ label: 'human', answer: 'Someone will reply.' });
});

test('sends a system message and then the question', async () => {
  const model = scriptedModel(['billing']);

  await route(model, 'Where is my invoice?', routes, fallback);

  expect(requestsTo(model).map(({ messages }) => messages)).toEqual([
    [
      { role: 'system', content: expect.stringContaining('Invoices and refunds') },
      { role: 'user', content: 'Where is my invoice?' },
    ],
  ]);
});
