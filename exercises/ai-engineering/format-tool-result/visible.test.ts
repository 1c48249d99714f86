import { expect, test } from 'vitest';
import { formatToolResult } from './solution.ts';

test('answers the call with an object written as JSON', () => {
  expect(formatToolResult('call_1', { result: { city: 'Lyon', celsius: 18 } })).toEqual({
    role: 'tool',
    tool_call_id: 'call_1',
    content: '{"city":"Lyon","celsius":18}',
  });
});

test('passes text on without quotes', () => {
  expect(formatToolResult('call_2', { result: 'Sunny' }).content).toBe('Sunny');
});

test('says that a tool with no result is done', () => {
  expect(formatToolResult('call_3', { result: undefined }).content).toBe('Done');
});

test('marks a failure as an error', () => {
  expect(formatToolResult('call_4', { error: 'No such city' }).content).toBe('Error: No such city');
});
