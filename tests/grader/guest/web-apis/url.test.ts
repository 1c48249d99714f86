import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectAlwaysSameAsNode, expectSameAsNode, globalsTouched } from './bare-realm.ts';

const text = fc.string({
  unit: fc.constantFrom(...'abZ/.:@?#&=+ é\\[]18😀\'"', '%2e', '%41', '..', '0x', 'ß'),
});

test('loading the chunks adds no global', () => {
  expect(globalsTouched).toEqual([]);
});

test('URLs parse and print as on Node', () =>
  expectAlwaysSameAsNode(
    fc.tuple(fc.constantFrom('http://', 'https://a.example/', 'file:///', 'x://', ''), text),
    (parts) => new URL(parts.join(''), 'https://user@base.example:8080/p/q?r#s'),
  ));

test.each([
  'nope',
  'http://[::ffff:1.2.3.4]:80',
  'https://BÜCHER.example',
  'blob:https://a.b/1',
  'mailto:a@b',
])('%s is accepted or refused as on Node', async (input) => {
  await expectSameAsNode((url) => [URL.canParse(url), URL.parse(url)], input);
  await expectSameAsNode((url) => JSON.stringify(new URL(url)), input);
});

test('setters change a URL and its live searchParams as on Node', () =>
  expectAlwaysSameAsNode(
    fc.tuple(
      fc.constantFrom(
        'href',
        'protocol',
        'username',
        'password',
        'host',
        'hostname',
        'port',
        'pathname',
        'search',
        'hash',
      ),
      fc.oneof(text, fc.constantFrom('', 'ws', '443', 'http://b.example/?z=9')),
    ),
    ([part, value]) => {
      const url = new URL('https://a.example:81/p?x=1#h');
      const { searchParams } = url;
      url[part] = value;
      const before = url.href;
      searchParams.append('y', value);
      return [before, url];
    },
  ));

test('URLSearchParams follows any series of calls as on Node', () => {
  const word = fc.oneof(fc.constantFrom('a', 'b', '\ud800'), text);
  const method = fc.constantFrom('append', 'delete', 'get', 'getAll', 'has', 'set', 'sort');
  return expectAlwaysSameAsNode(
    fc.tuple(
      fc.oneof(
        text,
        fc.dictionary(word, word),
        fc.array(fc.array(word, { minLength: 1, maxLength: 2 }), { maxLength: 2 }),
      ),
      fc.array(fc.tuple(method, word, word)),
    ),
    ([init, calls]) => {
      const params = new URLSearchParams(init);
      const results = calls.map(([name, key, value]) => params[name](key, value));
      return [
        results,
        params.size,
        `${params}`,
        [...params],
        [...params.keys()],
        [...params.values()],
      ];
    },
  );
});
