import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { renderVerdict } from '../../../cli/grade/render-verdict.ts';
import type { Verdict } from '../../../grader/schemas/verdict.ts';

function render(verdict: Partial<Verdict>, code = '', file = 'mine.ts') {
  const whole: Verdict = {
    status: 'failed',
    tests: [],
    diagnostics: [],
    output: '',
    durationMs: 1,
    ...verdict,
  };
  const answer = { files: { '': code }, nameOf: () => file };
  return renderVerdict({ file, answer, verdict: whole, revealed: false });
}
const plain = (...args: Parameters<typeof render>) => stripVTControlCharacters(render(...args));
const diagnostic = { message: 'Unexpected token', code: 'sample', params: {} };

test('a failed test shows expected beside actual, the line and the console', () => {
  const tests: Verdict['tests'] = [
    { name: 'adds', hidden: false, status: 'passed', output: 'one\ntwo\n' },
    {
      name: 'carries',
      hidden: false,
      status: 'failed',
      message: 'Not equal',
      expected: '10',
      actual: '0',
      line: 7,
    },
    { name: 'later', hidden: false, status: 'skipped' },
    { name: 'is quick', hidden: true, status: 'timeout' },
  ];
  expect(plain({ tests, output: 'loaded\n' })).toBe(`mine.ts  failed  1/3 tests
  console  │ loaded
  ✓ adds
    console  │ one
             │ two
  ✗ carries
    reason   │ Not equal
    expected │ 10
    actual   │ 0
    at       │ mine.ts:7
  - later (skipped)
  ✗ is quick (hidden, timed out)
`);
});

test('a flood of output is cut to five lines, and other output is whole', () => {
  const output = 'again\n'.repeat(2000);
  const own = { name: 'adds', hidden: false, status: 'passed', output };
  const verdict = { output, tests: [{ ...own, ownTests: [own] }] };
  const diagnostics = [{ ...diagnostic, code: 'output-flood' }];

  expect(plain({ ...verdict, diagnostics }).match(/again/g)).toHaveLength(3 * 5);
  expect(plain(verdict).match(/again/g)).toHaveLength(3 * 2000);
});

test('a compile error has a code frame, whose caret allows for tabs and CRLF', () => {
  const diagnostics = [{ ...diagnostic, line: 2, column: 10 }];
  expect(plain({ status: 'compile-error', diagnostics }, '{\r\n\tlet a = ;\r\n}'))
    .toBe(`mine.ts  does not compile
  mine.ts:2:10: Unexpected token
    1 │ {
    2 │   let a = ;
      │           ^
`);
});

test('a code frame shows only the part of a long line that is at fault', () => {
  const diagnostics = [{ ...diagnostic, line: 1, column: 5001 }];
  const [source, caret] = plain({ diagnostics }, `${'a'.repeat(5000)}#${'b'.repeat(5000)}`)
    .split('\n')
    .slice(2);
  expect(source!.length).toBeLessThan(140);
  expect(caret!.indexOf('^')).toBe(source!.indexOf('#'));
});

test('the headline says when the file is not at fault', () => {
  expect(plain({ status: 'exercise-error' })).toMatch(/the exercise is at fault.*--reveal/s);
  expect(plain({ status: 'internal-error' })).toContain('the grader is at fault');
});

test('no text from a solution can control the terminal or pose as a result', () => {
  const text = '\x1b[2J\x9b\r\b\u202e\nforged.ts  passed';
  const tests: Verdict['tests'] = [
    {
      name: text,
      hidden: false,
      status: 'failed',
      message: text,
      expected: text,
      actual: text,
      output: text,
    },
  ];
  const diagnostics = [{ ...diagnostic, message: text, line: 1, column: 1 }];
  const output = render({ tests, diagnostics, output: text }, text, text);
  for (const control of ['\x1b[2J', '\x9b', '\r', '\b', '\u202e'])
    expect(output).not.toContain(control);
  expect(stripVTControlCharacters(output)).not.toMatch(/^\s*forged/m);
});
