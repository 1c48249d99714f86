import { expect, test } from 'vitest';
import { trimHistory } from './solution.ts';
import { assistant, exchange, system, user } from './wire.ts';

const one = () => 1;
const rules = system('Be brief.');

test('keeps a history that fits', () => {
  const history = () => [rules, user('Hello'), assistant('Hi')];

  expect(trimHistory(history(), 10, one)).toEqual(history());
});

test('drops the oldest messages, but not the system prompt', () => {
  const history = [rules, user('First'), assistant('One'), user('Second'), assistant('Two')];

  expect(trimHistory(history, 3, one)).toEqual([rules, user('Second'), assistant('Two')]);
});

test('drops a call together with its results', () => {
  const history = [rules, user('Compare'), ...exchange('a', 'b'), assistant('Equal'), user('Why?')];

  expect(trimHistory(history, 5, one)).toEqual([rules, assistant('Equal'), user('Why?')]);
});
