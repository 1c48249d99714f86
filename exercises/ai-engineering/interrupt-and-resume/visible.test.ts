import { expect, test } from 'vitest';
import { refunds } from './refunds.ts';
import { catchErrors, type Node } from './solution.ts';

const review: Node = ({ amount }, interrupt) => ({ approved: interrupt(`Refund ${amount}?`) });

test('pauses at the question, before any refund', async () => {
  const desk = refunds(review);

  expect(await desk.start()).toEqual({
    status: 'paused',
    node: 'review',
    question: 'Refund 80?',
    state: { amount: 80 },
    answers: [],
  });
  expect(desk.path).toEqual(['look_up', 'review']);
});

test('resumes at the paused node, and goes on to the end', async () => {
  const desk = refunds(review);

  const outcome = await desk.resume(await desk.start(), true);

  expect(outcome).toEqual({ status: 'done', state: { amount: 80, approved: true, paid: 80 } });
  expect(desk.path).toEqual(['look_up', 'review', 'review', 'refund']);
});

test('takes a refusal as an answer', async () => {
  const desk = refunds(review);

  const outcome = await desk.resume(await desk.start(), false);

  expect(outcome).toEqual({ status: 'done', state: { amount: 80, approved: false } });
});

test('lets a pause through catchErrors', async () => {
  const desk = refunds(catchErrors(review));

  expect(await desk.start()).toMatchObject({ status: 'paused', question: 'Refund 80?' });
});
