import { styleText } from 'node:util';
import { localise } from '../../grader/schemas/text.ts';
import {
  faultOf,
  type Diagnostic,
  type TestResult,
  type Verdict,
} from '../../grader/schemas/verdict.ts';
import { printable, printableLine } from '../terminal/printable.ts';
import type { ReadAnswer } from './read-answer.ts';
import { type VerdictWords, verdictWords } from './verdict-words.ts';

interface Graded {
  file: string;
  answer: ReadAnswer;
  verdict: Verdict;
  revealed: boolean;
  language?: string;
}

const MARKS = {
  passed: { mark: '✓', colour: 'green' },
  failed: { mark: '✗', colour: 'red' },
  timeout: { mark: '✗', colour: 'red' },
  skipped: { mark: '-', colour: 'dim' },
  'not-run': { mark: '-', colour: 'dim' },
} as const;

/** How much of a long line a code frame shows on either side of the column. */
const FRAME_REACH = 60;

/** More of a flood of output would scroll its note, and the results, off the screen. */
const FLOOD_LINES = 5;

export function renderVerdict({
  file,
  answer,
  verdict,
  revealed,
  language = 'en',
}: Graded): string {
  const words = verdictWords(language);
  const name = printableLine(file);
  const ran = verdict.tests.some(({ status }) => status !== 'not-run' && status !== 'skipped');
  const { output, tests } = withoutFlood(verdict);
  const details = [
    ...verdict.diagnostics.flatMap((diagnostic) => renderDiagnostic(diagnostic, answer)),
    ...field('console', output),
    ...(ran ? tests.flatMap((test) => renderTest(test, answer, words)) : []),
  ];
  if (verdict.status === 'exercise-error' && !revealed)
    details.push('Add --reveal to see the cause.');
  return [headline(name, verdict, ran, words), ...details.map(indent), ''].join('\n');
}

function withoutFlood(verdict: Verdict): Pick<Verdict, 'output' | 'tests'> {
  if (!verdict.diagnostics.some(({ code }) => code === 'output-flood')) return verdict;
  const cut = (output = ''): string => {
    const lines = output.trimEnd().split('\n');
    return lines.length > FLOOD_LINES ? [...lines.slice(0, FLOOD_LINES), '…'].join('\n') : output;
  };
  const cutTest = (test: TestResult): TestResult => ({
    ...test,
    output: cut(test.output),
    ownTests: test.ownTests?.map(cutTest),
  });
  return { output: cut(verdict.output), tests: verdict.tests.map(cutTest) };
}

function headline(name: string, verdict: Verdict, ran: boolean, words: VerdictWords): string {
  const fault = faultOf(verdict);
  const colour = fault === 'learner' ? 'red' : fault ? 'yellow' : 'green';
  const counted = verdict.tests.filter(({ status }) => status !== 'skipped');
  const passed = counted.filter(({ status }) => status === 'passed');
  const counter = ran ? `  ${passed.length}/${counted.length} tests` : '';
  return `${styleText('bold', name)}  ${styleText(colour, words.headlines[verdict.status])}${counter}`;
}

function renderTest(test: TestResult, answer: ReadAnswer, words: VerdictWords): string[] {
  const { path = '', line } = test;
  const hasPlace = line !== undefined || (path && Object.keys(answer.files).length > 1);
  const place = [printableLine(answer.nameOf(path)), line].filter(Boolean).join(':');
  const { mark, colour } = MARKS[test.status];
  const notes = [test.hidden && words.hidden, words.notes[test.status]].filter(Boolean).join(', ');
  const details = [
    ...field(words.reason, test.message),
    ...field(words.expected, test.expected),
    ...field(words.actual, test.actual),
    ...field(words.at, hasPlace ? place : undefined),
    ...field('console', test.output),
    ...field(words.advice, test.advice && localise(test.advice, 'en')),
    ...(test.ownTests ?? []).flatMap((own) => renderTest(own, answer, words)),
  ];
  const title = `${styleText(colour, mark)} ${printableLine(test.name)}`;
  return [notes ? `${title} ${styleText('dim', `(${notes})`)}` : title, ...details.map(indent)];
}

function renderDiagnostic(
  { file, path = '', line, column, message }: Diagnostic,
  answer: ReadAnswer,
): string[] {
  const place = [printableLine(file ?? answer.nameOf(path)), line, column].filter(Boolean);
  const [first, ...rest] = printable(message).split('\n');
  return [
    line === undefined && file === undefined ? `${first}` : `${place.join(':')}: ${first}`,
    ...rest.map((more) => indent(`${styleText('dim', '│')} ${more}`)),
    ...(line === undefined || file !== undefined
      ? []
      : codeFrame(answer.files[path] ?? '', line, column)),
  ];
}

function codeFrame(code: string, line: number, column?: number): string[] {
  const lines = code.split(/\r\n|[\n\r\u2028\u2029]/);
  const offset = (column ?? 1) - 1;
  const start = Math.max(0, offset - FRAME_REACH);
  const row = (label: number | '', text: string): string =>
    `${styleText('dim', `${String(label).padStart(String(line).length + 2)} │`)} ${text}`;
  const source = (number: number): string[] => {
    const text = lines[number - 1];
    return text === undefined
      ? []
      : [row(number, printable(text.slice(start, start + 2 * FRAME_REACH)))];
  };
  const before = printable(lines[line - 1]?.slice(start, offset) ?? '');
  const caret = row('', ' '.repeat(before.length) + styleText('red', '^'));
  return [...source(line - 1), ...source(line), ...(column === undefined ? [] : [caret])];
}

/** Every line gets a gutter, so that nothing a solution prints can pose as a result. */
function field(label: string, text: string | undefined): string[] {
  if (!text) return [];
  return printable(text.replace(/\n$/, ''))
    .split('\n')
    .map(
      (line, index) => `${styleText('dim', `${(index === 0 ? label : '').padEnd(8)} │`)} ${line}`,
    );
}

function indent(line: string): string {
  return `  ${line}`;
}
