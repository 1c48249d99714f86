import { expect, test } from 'vitest';
import { parseToolCall } from './solution.ts';

const parse = (text: string) =>
  parseToolCall({ id: 'call_7', type: 'function', function: { name: 'refund', arguments: text } });
const notAnObject = { error: 'The arguments of refund must be a JSON object' };

test('keeps every value as it is', () => {
  const args = { lines: [{ id: 0 }], note: '{"a": 1}', code: ' 007 ', reason: null, error: 'late' };

  expect(parse(`\n${JSON.stringify(args, null, 2)} `)).toEqual({
    call: { tool: 'refund', arguments: args },
  });
});

test('reads white space or an empty object as no arguments', () => {
  for (const text of [' ', '\n\t ', '{}']) {
    expect(parse(text)).toEqual({ call: { tool: 'refund', arguments: {} } });
  }
});

test('does not repair broken JSON', () => {
  for (const text of ['{"amount": 12', "{'amount': 12}", '{"amount": 12,}', '{}{}', 'undefined']) {
    expect(parse(text)).toEqual({ error: 'The arguments of refund are not valid JSON' });
  }
});

test('does not take null for an object', () => {
  expect(parse('null')).toEqual(notAnObject);
});

test('refuses any other JSON that is not an object', () => {
  for (const value of [[], 0, 8, true, false, '', '{"amount":12}']) {
    expect(parse(JSON.stringify(value))).toEqual(notAnObject);
  }
});
