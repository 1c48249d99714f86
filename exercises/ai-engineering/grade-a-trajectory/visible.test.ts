import { expect, test } from 'vitest';
import { gradeRun } from './solution.ts';

const find = { name: 'find_order', arguments: { id: 7 } };
const refund = { name: 'refund', arguments: { id: 7, cents: 900 } };
const expected = () => ({ calls: [find, refund], answer: 'refunded', ordered: true });

test('passes the right answer by the right calls', () => {
  expect(gradeRun({ calls: [find, refund], answer: 'Refunded' }, expected())).toEqual({
    passed: true,
    answerOk: true,
    missing: [],
    extra: [],
  });
});

test('fails a wrong answer', () => {
  expect(gradeRun({ calls: [find, refund], answer: 'Not refunded' }, expected())).toEqual({
    passed: false,
    answerOk: false,
    missing: [],
    extra: [],
  });
});

test('fails the right answer when a call is missing', () => {
  expect(gradeRun({ calls: [find], answer: 'Refunded' }, expected())).toEqual({
    passed: false,
    answerOk: true,
    missing: [refund],
    extra: [],
  });
});

test('fails the right answer when a call is repeated', () => {
  expect(gradeRun({ calls: [find, refund, refund], answer: 'Refunded' }, expected())).toEqual({
    passed: false,
    answerOk: true,
    missing: [],
    extra: [refund],
  });
});
