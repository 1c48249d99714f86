/** What the loader and `check` tell an author. Each message ends with its remedy. */
export const ENGLISH_PROBLEMS = {
  unreadable: 'This cannot be read ({reason}). Check the path and its permissions.',
  'not-utf8': 'This file is not UTF-8 text. Save it again as UTF-8.',
  'file-too-large': 'This file is over the limit of {limitKb} kB. Shorten or split it.',
  'folder-too-large':
    'An exercise holds at most {files} files and {limitKb} kB, {depth} folders deep. Move the rest out.',
  'bad-folder-name':
    '"{name}" cannot be part of an address. Rename the folder, with lower-case letters, digits and hyphens.',
  'missing-file': 'This file is missing. Create it.',
  'misnamed-file': 'This file is missing. Rename {found} to {name}.',
  'yaml-too-long':
    'A YAML file holds at most 256 kB and about 1,400 keys or 2,400 list items, 50 brackets deep. Shorten it.',
  'yaml-syntax':
    'This is not valid YAML: {detail}. Indent with spaces, put a space after each key’s colon, and put quotes round a text that holds ": " or starts with a symbol.',
  'false-space': 'Column {column} holds a no-break space. Type a plain space there.',
  'keyless-text':
    '"{text}" has no key. Inside { }, put quotes round a text that holds a comma, and a space after each colon.',
  'unknown-key': '"{key}" is not a key here. Use one of: {choices}.',
  'misspelt-key': '"{key}" is not a key here. Did you mean "{suggestion}"?',
  'missing-key': '"{key}" is required. Add it.',
  'unknown-value': '"{value}" is not a value of "{key}". Use one of: {choices}.',
  'misspelt-value': '"{value}" is not a value of "{key}". Did you mean "{suggestion}"?',
  'expected-text':
    '"{key}" must be a text, or a map by language such as { en: Hello, fr: Bonjour }. Put quotes round a number or a text that holds ": " or ",".',
  'expected-string': '"{key}" must be a text that is not empty. Write one, in quotes.',
  'expected-number': '"{key}" must be a number. Write it with no quotes and no unit.',
  'expected-integer': '"{key}" must be a whole number. Round it.',
  'expected-list': '"{key}" must be a list. Write it as [first, second].',
  'expected-map': '"{key}" must be a map. Write it as lines of "key: value".',
  'expected-slug':
    '"{value}" is not a slug. Use at most 80 lower-case letters, digits and hyphens.',
  'too-small': '"{key}" is too small. Make it at least {limit}.',
  'too-big': '"{key}" is too big. Make it at most {limit}.',
  'missing-exercise':
    'There is no exercise "{slug}" in this course. Create it or remove the entry.',
  'misspelt-exercise': 'There is no exercise "{slug}" in this course. Did you mean "{suggestion}"?',
  'listed-twice': '"{slug}" is listed twice. Remove or rename one.',
  'broken-use': 'This exercise uses "{slug}", which does not load. Repair that one first.',
  'no-editable': 'The learner has no file to edit. List at least one under "editable".',
  'bad-path':
    '"{path}" cannot be a path here. Write it from the exercise’s folder, as in lexer/tokens.ts, with no spaces.',
  'secret-path': '"{path}" cannot be given to learners. Remove it from "files".',
  'not-a-helper':
    '"{path}" is not one of this exercise’s helper files. Remove it from "readable": the visible tests are shown anyway, and solutions and hidden tests never.',
  'not-a-module':
    '"{path}" cannot be edited: only a .ts file that is neither a test nor a declaration can. Move it to "readonly".',
  'circular-use': 'These exercises use each other: {cycle}. Remove one of the entries.',

  'solution-fails': 'The solution fails "{test}": {detail} Correct the solution or the test.',
  'solution-over-limit':
    'The solution goes over a limit: {detail} Make it leaner, or raise "limits" in exercise.yaml.',
  'cannot-run': 'The tests cannot run: {detail} Correct this file.',
  'no-tests': 'There is no test to run. Write one in this file, or stop skipping one.',
  'solution-type-error': 'The solution does not type-check: {detail} Correct its types.',
  'test-type-error': 'This test code does not type-check: {detail} Correct its types.',
  'starter-passes':
    'The starter passes every test. Take the answer out of it, or add a test that it fails.',
  'starter-passes-test':
    'The starter passes "{test}", so weighted scoring gives marks for no work. Make the test ask for more, or set its weight to 0.',
  'empty-passes-test':
    'Under Vitest, an empty file passes "{test}". If it expects an error, say which one, as in toThrow(RangeError).',
  'mistake-passes': 'This known mistake passes every test. Add a test that catches it.',
  'runs-differ':
    'Two runs of the solution differ at "{test}". Give the test fixed data, and keep it well inside its limits.',
  'no-assertion':
    '"{test}" asserts nothing. Add an expect(…) with a matcher, and await it if it is asynchronous. In a type test, use expectTypeOf(…) with a matcher.',
  'no-matcher':
    'This expect(…) calls no matcher, so it asserts nothing. End it with one, such as .toBe(…).',
  'too-complex':
    'The solution or a test file is too long or too deeply nested to analyse. Simplify it.',
  'grader-failed': 'The grader failed, through no fault of this file. Check again.',
  'slow-reference':
    'The solution takes {usedMs} ms of CPU in "{test}", over a tenth of the limit of {cpuMs} ms. Raise limits.cpuMs to {advisedMs}, or lighten the test.',
  'no-hidden-tests':
    'There are no hidden tests, so an answer copied from the visible ones passes. Add some to this file.',
  'no-hints': 'There are no hints. Add a "hints" list, from a nudge to nearly the answer.',
  'missing-link':
    "This links to {path}, which the exercise doesn't have. Add it, under exactly that name. A file may be {fileKb} kB, and all of them {limitKb} kB.",
  'misspelt-link': "This links to {path}, which the exercise doesn't have. Did you mean {found}?",
  'nested-markdown': 'This line nests quotes or lists more than {limit} deep. Flatten them.',
  'dead-link':
    "Learners won't get {path}. Only a statement can link to a file, and only to a picture, a document or data.",
  'sample-statement': "The statement is still the sample's, but the code is not. Write your own.",
  'sample-text':
    'Some text under "{key}" is still the sample\'s, so learners don\'t get it. Rewrite it or remove it.',
  'untranslated-statement': 'The statement has no "{language}" translation. Write it in this file.',
  'untranslated-text':
    '"{key}" has no "{language}" translation. Write it as a map by language, with a "{language}" entry.',
  'untranslated-test':
    '"{test}" has no "{language}" title, though other tests do. Add one under "tests" in exercise.yaml.',
  'invisible-character':
    'Column {column} holds the invisible character {character}, which learners may copy. Delete it, or type a plain space.',
  'unknown-test':
    'No test is named "{name}". Use a full name, such as "group > test", or remove the entry.',
  'unknown-mistake': 'There is no "{name}" in mistakes/. Create it or remove the entry.',
  'misspelt-name': '"{name}" names nothing. Did you mean "{suggestion}"?',
  'does-not-compile': 'This file does not compile, so no test runs on it: {detail} Correct it.',
  'advice-shadowed':
    'This advice may never be shown, because the mistake fails the same tests as {other}. Add a test that tells them apart.',
  'advice-unreachable':
    'This advice is never shown, because no test fails on the mistake. Make it run and fail a test.',
  'focused-test': '`.only` switches off the other tests of this file, for learners too. Remove it.',
  'broken-try-it':
    'The Try it box cannot run: {detail} Export "run", and "scripts" with one for each question ({count}).',
  'stray-starter':
    'No learner gets this file. List its path under "files.editable" in exercise.yaml, or delete it.',
  'expected-boolean': '"{key}" must be true or false. Write one of them, with no quotes.',
  'not-for-write-tests': '"{key}" does not go with "kind: write-tests". Remove one of them.',
  'only-for-write-tests': 'A mistake takes "{key}" only with "kind: write-tests". Remove it.',
  'no-bugs': 'There is no bug to catch. Copy solution.ts to mistakes/<name>.ts, and change it.',
  'stray-model-tests': 'This file is never run. Move its tests to reference.test.ts.',
  'advice-hidden':
    'This advice is never shown, because its bug is hidden. Remove it, or show the bug.',
  'seed-fails': 'With the seed {seed}: {detail} Make the tests hold for any draw.',
  'seed-renames':
    'With the seed {seed}, "{test}" has another name, or does not run. Keep random data out of the names and the number of tests.',
  'seed-lets-pass':
    'This passes every test with the seed {seed}. Make the tests catch it whatever they draw.',
  'seed-unused':
    'No test draws a random number, so every learner has the same data. Use Math.random() in a test, or remove "seed".',
  'example-fails':
    'This example does not run: {detail} Correct it. If it is meant to throw, open it with "ts run fails".',
  'example-passes': 'This example is marked "fails", but it runs to its end. Remove that word.',
  'example-type-error':
    'This example does not type-check: {detail} Correct it, or put "// @ts-expect-error" above the line.',
  'example-output': 'Here the example prints "{printed}". Correct the example or its output.',
  'stray-test-file':
    'This file is never run. Move its tests to visible.test.ts or hidden.test.ts, and type tests to visible.test-d.ts or hidden.test-d.ts.',
};

export type ProblemCode = keyof typeof ENGLISH_PROBLEMS;
