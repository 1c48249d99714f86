import { expect, test } from 'vitest';
import { PROBLEMS } from '../../server/contract/index.ts';
import * as en from '../../web/locales/en/index.ts';
import * as fr from '../../web/locales/fr/index.ts';

function texts(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : texts(value, `${prefix}${key}.`),
  );
}

function placeholders(tree: object) {
  return Object.fromEntries(texts(tree).map(([key, text]) => [key, text.match(/{{\w+/g)?.sort()]));
}

test('French has every key of English and no other, with the same placeholders', () => {
  expect(placeholders(fr)).toStrictEqual(placeholders(en));
});

test('no text is blank', () => {
  expect([...texts(en), ...texts(fr)].filter(([, text]) => !text.trim())).toEqual([]);
});

test('every problem of the API has a text', () => {
  expect(Object.keys(PROBLEMS).filter((code) => !(code in en.errors))).toEqual([]);
});

test('French has curly apostrophes, and no line can start with its punctuation', () => {
  expect(texts(fr).filter(([, text]) => /'| [:;?!»]|« /.test(text))).toEqual([]);
});
