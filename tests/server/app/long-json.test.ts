import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JSON_LIMITS, parseJson } from '../../../server/app/http/parse-json.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const parseLong = (json: string) => parseJson(Buffer.from(json + ' '.repeat(JSON_LIMITS.values)));

test('a long body is parsed or refused just as by JSON.parse', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\:,[{0é😀\n', '\ud800', '__proto__') });
  const value = fc.letrec((tie) => ({
    any: fc.oneof(
      text,
      fc.nat(),
      fc.array(tie('any'), { maxLength: 3 }),
      fc.dictionary(text, tie('any'), { maxKeys: 3 }),
    ),
  })).any;
  const property = fc.asyncProperty(value, fc.nat(), async (value, at) => {
    const json = JSON.stringify([value], null, at % 2);
    expect(JSON.stringify(await parseLong(json))).toBe(JSON.stringify([value]));

    const spoilt = [...json].toSpliced(at % [...json].length, 1).join('');
    const expected = await (async () => JSON.stringify(JSON.parse(spoilt)))().catch(
      () => 'invalid-request',
    );
    expect(await parseLong(spoilt).then(JSON.stringify, ({ code }) => code)).toBe(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a body with too many values, or too long a text, is refused', async () => {
  const list = (length: number) => JSON.stringify(Array(length).fill(0));
  expect(await parseLong(list(JSON_LIMITS.values))).toHaveLength(JSON_LIMITS.values);
  await expect(parseLong(list(JSON_LIMITS.values + 1))).rejects.toThrow('50000 keys and values');
  const object = (keys: number) => JSON.stringify([{ ...Array(keys).fill(0) }]);
  expect(await parseLong(object(JSON_LIMITS.keys))).toHaveLength(1);
  await expect(parseLong(object(JSON_LIMITS.keys + 1))).rejects.toThrow('may have 8000 keys');
  const long = 'x'.repeat(JSON_LIMITS.stringBytes);
  for (const json of [`["${long}"]`, `{"${long}":0}`])
    await expect(parseLong(json)).rejects.toMatchObject({ code: 'body-too-large' });
});

test('a heavy answer comes in pieces, and holds just what a light one does', async () => {
  const author = await server.user('instructor');
  const read = async (slug: string, lesson: string) => {
    const files = {
      ...exerciseFiles({}, 'clamp'),
      'course.yaml': 'title: Sample\nchapters: [{ slug: a, title: A, exercises: [clamp] }]',
      'lessons/a.md': lesson,
    };
    await author.call('pushCourse', { query: { slug }, body: { files } });
    return author.request('getCourse', { params: { course: slug } });
  };
  const long = '"é'.repeat(600_000);
  const [light, heavy] = [await read('light', 'Short'), await read('heavy', long)];
  expect([light, heavy].map(({ headers }) => headers.has('etag'))).toEqual([true, false]);
  expect(heavy.text.replace(JSON.stringify(long), '"Short"').replace('heavy', 'light')).toBe(
    light.text,
  );

  const files = Object.fromEntries([...'abc'].map((name) => [`${name}.md`, 'x'.repeat(3e6)]));
  const refused = await author.request('pushCourse', { query: { slug: 'huge' }, body: { files } });
  expect(refused.body.detail).toContain('outside the exercises may take 8 MB');
});
