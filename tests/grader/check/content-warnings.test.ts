import { expect, test } from 'vitest';
import { contentWarnings } from '../../../grader/check/content-warnings.ts';
import { buildExercise } from '../../../grader/index.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';

const warningsOf = (changes) => contentWarnings(buildExercise('clamp', exerciseFiles(changes)));

test('a language that is not begun gets one warning', () => {
  expect(warningsOf({})).toMatchObject([
    { file: 'statement.fr.md', code: 'untranslated-statement' },
  ]);
});

test('once a language is begun, each text that lacks it is named by line', () => {
  const manifest = 'title: { en: A, fr: B }\nxp: 1\nhints:\n- { en: A, fr: B }\n- Plain';
  expect(warningsOf({ 'exercise.yaml': manifest, 'statement.fr.md': 'Écrivez.' })).toMatchObject([
    { file: 'exercise.yaml', line: 5, params: { key: 'hints.1', language: 'fr' } },
  ]);
});

test('missing hints and a test file that never runs are warned of', () => {
  expect(warningsOf({ 'exercise.yaml': 'title: A\nxp: 1', 'more.test.ts': '' })).toMatchObject([
    { code: 'no-hints' },
    { code: 'untranslated-statement' },
    { code: 'stray-test-file', file: 'more.test.ts' },
  ]);
});

test('invisible characters are found, but not those of emoji or of French prose', () => {
  const statement = [
    'Voici\u00a0: 👩\u200d💻 ⚠\ufe0f',
    'to\u200bol',
    'Use `a\u00a0b`',
    '```',
    'a\u202fb',
    '```',
    '\u202eabc\u00a0?',
  ].join('\n');
  const found = warningsOf({ 'statement.md': statement })
    .filter(({ code }) => code === 'invisible-character')
    .map(({ line, params }) => [line, params.column, params.character]);
  expect(found).toEqual([
    [2, 3, 'U+200B'],
    [3, 7, 'U+00A0'],
    [5, 2, 'U+202F'],
    [7, 1, 'U+202E'],
  ]);
});

test('a forgotten `.only` is warned of', () => {
  const warnings = warningsOf({ 'hidden.test.ts': `// test.only\n  test.only('a', f);` });
  expect(warnings.at(-1)).toMatchObject({ code: 'focused-test', file: 'hidden.test.ts', line: 2 });
});

test.each(['statement.fr.MD', 'Statement-FR.md', 'statement.fr.md.txt'])(
  'a translation named %s is to be renamed, not written',
  (found) => {
    expect(warningsOf({ [found]: 'Écrivez.' })).toMatchObject([
      { code: 'misnamed-file', params: { found, name: 'statement.fr.md' } },
    ]);
  },
);
