import { callTool, faults, requestsTo, scriptedModel, type Turn } from 'toolsmith-platform/testing';
import { expect, test, vi } from 'vitest';
import { route } from './solution.ts';

const QUESTION = ' Is parcel 41 late? ';

function setUp(turn: Turn) {
  const model = scriptedModel([turn]);
  const work = vi.fn((label: string, question: string) => `${label}:${question}`);
  const handler = (label: string) => ({
    label,
    handle: (question: string) => work(label, question),
  });
  const routes = ['ship', 'shipping', 'API v2.1'].map((label, index) => ({
    ...handler(label),
    description: `Topic number ${index}`,
  }));
  return { model, work, routes, run: () => route(model, QUESTION, routes, handler('other')) };
}

async function expectRoute(turn: Turn, label: string) {
  const { model, work, run } = setUp(turn);

  expect(await run()).toEqual({ label, answer: `${label}:${QUESTION}` });
  expect(work.mock.calls).toEqual([[label, QUESTION]]);
  expect(requestsTo(model)).toHaveLength(1);
}

test('describes every route, and keeps the question apart', async () => {
  const { model, routes, run } = setUp('ship');

  await run();

  const [system, user] = requestsTo(model)[0]?.messages ?? [];
  for (const { label, description } of routes) {
    expect(system?.content).toContain(label);
    expect(system?.content).toContain(description);
  }
  expect(system?.content).not.toContain(QUESTION.trim());
  expect(user).toEqual({ role: 'user', content: QUESTION });
});

test('cleans only the ends of the reply, and keeps the route’s spelling', async () => {
  await expectRoute(' "api V2.1".\n', 'API v2.1');
  await expectRoute("'SHIP...'", 'ship');
});

test('needs the whole label and nothing more', async () => {
  await expectRoute('shipping', 'shipping');
  await expectRoute('not shipping', 'other');
  await expectRoute('shi', 'other');
});

test('falls back when the reply names nothing', async () => {
  for (const turn of ['', 'constructor', callTool('ship')]) await expectRoute(turn, 'other');
});

test('falls back when the request fails', async () => {
  await expectRoute(faults.rateLimit(), 'other');
});

test('lets a handler’s error through, and runs no other', async () => {
  for (const reply of ['ship', 'nothing']) {
    const { work, run } = setUp(reply);
    const error = new Error('Carrier offline');
    work.mockRejectedValueOnce(error);

    await expect(run()).rejects.toBe(error);
    expect(work).toHaveBeenCalledTimes(1);
  }
});
