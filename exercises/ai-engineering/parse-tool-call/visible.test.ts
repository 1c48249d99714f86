import { expect, test } from 'vitest';
import { parseToolCall } from './solution.ts';

const parse = (name: string, text: string) =>
  parseToolCall({ id: 'call_1', type: 'function', function: { name, arguments: text } });

test('turns a well-formed call into one for the dispatcher', () => {
  expect(parse('get_weather', '{"city":"Lyon"}')).toEqual({
    call: { tool: 'get_weather', arguments: { city: 'Lyon' } },
  });
});

test('reads empty text as no arguments', () => {
  expect(parse('get_time', '')).toEqual({ call: { tool: 'get_time', arguments: {} } });
});

test('reports arguments that were cut short', () => {
  expect(parse('get_weather', '{"city":"Ly')).toEqual({
    error: 'The arguments of get_weather are not valid JSON',
  });
});

test('refuses an array', () => {
  expect(parse('get_weather', '["Lyon"]')).toEqual({
    error: 'The arguments of get_weather must be a JSON object',
  });
});
