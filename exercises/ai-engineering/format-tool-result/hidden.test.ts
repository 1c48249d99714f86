import { expect, test } from 'vitest';
import { formatToolResult } from './solution.ts';

const NOT_JSON = 'Done, but the result cannot be written as JSON';
const content = (result: unknown) => formatToolResult('call_9', { result }).content;

test('answers a failed call, even one with an empty message', () => {
  for (const error of ['Disk full', '']) {
    expect(formatToolResult('abc', { error })).toEqual({
      role: 'tool',
      tool_call_id: 'abc',
      content: `Error: ${error}`,
    });
  }
});

test('leaves any string as it stands', () => {
  const texts = ['', '{"ok": true}', ' line "one"\nline two\n'];

  expect(texts.map(content)).toEqual(texts);
});

test('writes a falsy result like any other', () => {
  expect([0, false, null].map(content)).toEqual(['0', 'false', 'null']);
});

test('survives a result that makes JSON.stringify throw', () => {
  const folder = { children: [] as unknown[] };
  folder.children.push({ parent: folder });

  expect([folder, { total: 10n }].map(content)).toEqual([NOT_JSON, NOT_JSON]);
});

test('gives text even when JSON.stringify gives none', () => {
  expect([() => 1, Symbol('id')].map(content)).toEqual([NOT_JSON, NOT_JSON]);
});

test('does not take a repeated object for a cycle', () => {
  const check = { error: null };

  expect(content([check, check])).toBe('[{"error":null},{"error":null}]');
});
