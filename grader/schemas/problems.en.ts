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
  'yaml-syntax':
    'This is not valid YAML: {detail}. Indent with spaces, and put quotes round a text that holds ": " or starts with a symbol.',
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
  'circular-use': 'These exercises use each other: {cycle}. Remove one of the entries.',
};

export type ProblemCode = keyof typeof ENGLISH_PROBLEMS;
