import { expect, test } from 'vitest';
import { type Message, trimHistory } from './solution.ts';
import { assistant, exchange, system, user } from './wire.ts';

const trim = (history: Message[], max: number) =>
  trimHistory(history, max, ({ content }) => content?.length ?? 2);

test('keeps the question through a long run of calls', () => {
  const history = [
    system('S'),
    user('old'),
    user('Q'),
    ...exchange('a'),
    ...exchange('b'),
    ...exchange('c'),
  ];

  expect(trim(history, 8)).toEqual([system('S'), user('Q'), ...exchange('b'), ...exchange('c')]);
});

test('keeps a unit that fits exactly, and none of one that does not', () => {
  const history = () => [user('Q'), ...exchange('aaa', 'bb', 'c')];

  expect(trim(history(), 9)).toEqual(history());
  expect(trim(history(), 8)).toEqual([user('Q')]);
});

test('stops at the first unit that does not fit', () => {
  const history = [user('a'), assistant('far too long'), assistant('b'), user('Q')];

  expect(trim(history, 6)).toEqual([assistant('b'), user('Q')]);
});

test('keeps every system message in its place, counted once', () => {
  const rest = [system('S2'), assistant('c'), system('S3'), user('QQ')];

  expect(trim([system('S1'), user('a'), ...rest], 9)).toEqual([system('S1'), ...rest]);
});

test('throws only when the pinned messages exceed the budget', () => {
  const history = () => [system('rules'), assistant('a'), user('why')];

  expect(trim(history(), 8)).toEqual([system('rules'), user('why')]);
  expect(() => trim(history(), 7)).toThrow('The pinned messages do not fit');
});

test('copes with a history that has no user message', () => {
  expect(trim([], 0)).toEqual([]);
  expect(trim([assistant('a'), assistant('bb')], 2)).toEqual([assistant('bb')]);
  expect(trim([assistant('bb')], 1)).toEqual([]);
});

test('leaves the original history as it was', () => {
  const make = () => [system('S'), user('one'), ...exchange('x'), assistant('y'), user('two')];
  const history = make();

  trim(history, 5);

  expect(history).toEqual(make());
});
