import { posix } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { exportCourse } from '../../../../server/authoring/studio/export-course.ts';
import { ZIP_LIMITS } from '../../../../server/contract/index.ts';
import { exerciseFiles } from '../../../support/exercise-files.ts';
import type { Client } from '../../../support/server-client.ts';
import { useServer } from '../../../support/server.ts';
import { publish } from '../../../support/studio.ts';

const COURSE = {
  'course.yaml': `# Sample data
title: { en: Limits, fr: Bornes }
chapters:
  - { slug: first, title: First, exercises: [clamp, broken] } # the easy ones
`,
  LICENSE: 'MIT\n',
  'lessons/first.fr.md': 'Écrêter.\n',
  ...exerciseFiles({}, 'clamp'),
  ...exerciseFiles({ 'exercise.yaml': 'title: [' }, 'broken'),
};

const server = useServer();
let author: Client;
let count = 0;
beforeAll(async () => {
  author = await server.user('admin');
});

function zipOf(files: Record<string, string | Buffer>, rename = (path: string) => path) {
  const entries = Object.entries(files).map(([path, text]) => [rename(path), Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

async function upload(file: Buffer<ArrayBuffer>) {
  return (await author.call('importCourse', { query: { slug: `zip-${++count}` }, file })).slug;
}

async function download(course: string) {
  const { bytes } = await author.request('exportCourse', { params: { course } });
  const entries = Object.entries(unzipSync(bytes));
  return Object.fromEntries(
    entries.map(([path, data]) => [path.slice(course.length + 1), Buffer.from(data).toString()]),
  );
}

test('a course comes back from import and export unchanged, published or not', async () => {
  const course = await upload(zipOf(COURSE));
  expect(await download(course)).toEqual(COURSE);
  await publish(author, { course, slug: 'clamp' });
  const { bytes } = await author.request('exportCourse', { params: { course } });
  expect(await download(await upload(bytes))).toEqual(COURSE);
  expect(await download('basics')).toEqual(exerciseFiles({}, 'clamp'));
  await expect(server.visitor().call('getCourse', { params: { course } })).rejects.toThrow(
    'not-found',
  );
});

test('a zip is whole, though exercises are published and deleted while it is read', async () => {
  const course = await upload(zipOf({ ...COURSE, ...exerciseFiles({}, 'broken') }));
  const pieces = await exportCourse(server.db, { id: '', role: 'admin' }, course);
  // Nothing is read before the first piece is asked for.
  await publish(author, { course, slug: 'broken' });
  await author.call('deleteExercise', { params: { course, slug: 'clamp' } });
  const zip = Buffer.concat(await Array.fromAsync(pieces));
  expect(await download(await upload(zip))).toEqual(await download(course));
});

test('a push leaves out the pictures that no statement shows, as an import does', async () => {
  const files = { ...exerciseFiles({}, 'clamp'), 'clamp/spare.png': 'AAAA' };
  await author.call('pushCourse', { query: { slug: 'spare' }, body: { files } });
  expect(Object.keys(await download('spare'))).not.toContain('clamp/spare.png');
});

test('a zip from Finder or Windows gives the same course as a clean one', async () => {
  const finder = { 'My course/.DS_Store': 'x', '__MACOSX/My course/._course.yaml': Buffer.of(255) };
  const wrapped = Object.entries(COURSE).map(([path, text]) => [`My course/${path}`, text]);
  const windows = wrapped.map(([path, text]) => [path, `\uFEFF${text!.replaceAll('\n', '\r\n')}`]);
  for (const zip of [
    zipOf({ ...finder, 'My course/': '', ...Object.fromEntries(wrapped) }),
    zipOf({ ...Object.fromEntries(windows), 'Thumbs.db': 'x' }, (path) =>
      path.replaceAll('/', '\\'),
    ),
    zipOf({ '': '', ...COURSE }, (path) => `./${path}`),
    zipOf({ ...COURSE, '../README.md': '' }, (path) => posix.join('download/my course', path)),
  ]) {
    expect(await download(await upload(zip))).toEqual(COURSE);
  }
});

/** Rewrites the size that the first entry declares, in both places. */
function declaring(size: number, zip: Buffer<ArrayBuffer>) {
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}
const noise = () => Array.from({ length: 40_000 }, (_, index) => index ** 3).join();

test.each([
  ['a parent path', () => zipOf({ ...COURSE, '../a.png': '' }), 'zip-unsafe-path'],
  ['a Windows parent path', () => zipOf({ 'a\\..\\..\\b.ts': '' }), 'zip-unsafe-path'],
  ['an absolute path', () => zipOf({ '/a.ts': '' }), 'zip-unsafe-path'],
  ['a drive', () => zipOf({ 'C:/a.ts': '' }), 'zip-unsafe-path'],
  ['too large a declared size', () => declaring(70e6, zipOf({ 'a.ts': noise() })), 'zip-too-large'],
  ['a larger real size', () => declaring(9, zipOf({ 'a.ts': noise() })), 'zip-too-large'],
  ['too many bytes', () => Buffer.alloc(ZIP_LIMITS.bytes + 1), 'body-too-large'],
  ['its end cut off', () => zipOf(COURSE).subarray(0, 900), 'zip-unreadable'],
  ['no bytes', () => Buffer.alloc(0), 'zip-unreadable'],
  ['two courses', () => zipOf({ 'a/course.yaml': '', 'b/course.yaml': '' }), 'invalid-course'],
  ['no course', () => zipOf({ 'notes.md': '' }), 'invalid-course'],
  ['Latin-1', () => zipOf({ ...COURSE, LICENSE: Buffer.of(0xe9) }), 'invalid-course'],
  ['a bad course.yaml', () => zipOf({ ...COURSE, 'course.yaml': 'titel: T' }), 'invalid-course'],
])('a zip with %s is refused, and leaves no course', async (_, zip, code) => {
  await expect(upload(zip())).rejects.toThrow(code);
  await expect(author.call('getOutline', { params: { course: `zip-${count}` } })).rejects.toThrow(
    'not-found',
  );
});

test('an outline is saved once per revision, loses no exercise, and is exported', async () => {
  const params = { course: await upload(zipOf(COURSE)) };
  const outline = await author.call('getOutline', { params });
  const first = { ...outline.chapters[0]!, exercises: ['broken'] };
  const intro = { slug: 'intro', title: 'Intro', lesson: { en: 'Read.' }, exercises: ['clamp'] };
  const save = (...chapters: (typeof first)[]) =>
    author.call('saveOutline', { params, body: { ...outline, chapters } });
  await expect(save(first)).rejects.toThrow('invalid-request');
  expect((await save(intro, first)).chapters).toEqual([intro, first]);
  await expect(save(first, intro)).rejects.toThrow('edit-conflict');

  const files = await download(params.course);
  expect(files['course.yaml']).toContain('# Sample data');
  const again = await author.call('getOutline', { params: { course: await upload(zipOf(files)) } });
  expect(again.chapters).toEqual([intro, first]);
});

test('start-up keeps a folder’s course as the studio arranged it, and adds what is new', async () => {
  const params = { course: 'basics' };
  const chapters = [{ slug: 'moved', title: 'Moved', lesson: {}, exercises: ['clamp'] }];
  const outline = await author.call('getOutline', { params });
  await author.call('saveOutline', { params, body: { ...outline, title: 'Renamed', chapters } });
  await server.restart();
  expect(await author.call('getOutline', { params })).toMatchObject({ title: 'Renamed', chapters });
  await server.restart({
    ...exerciseFiles({}, 'basics/clamp'),
    ...exerciseFiles({}, 'basics/more'),
  });
  expect((await author.call('getOutline', { params })).chapters).toMatchObject([
    ...chapters,
    { slug: 'exercises', exercises: ['more'] },
  ]);
});

test.for([
  ['', undefined],
  ['My Exercise/', undefined],
  ['clamp/', 'clamp'],
  ['download/clamp/clamp/', 'clamp'],
])('a zip of one exercise in “%s” is a course of one', async ([folder, slug]) => {
  const course = await upload(zipOf(exerciseFiles(), (path) => folder + path));
  expect(await download(course)).toEqual(exerciseFiles({}, slug ?? course));
});

test('a statement’s picture goes through the zip, the studio and the learner’s page unchanged', async () => {
  const picture = Buffer.of(0x89, 0x50, 0x0d, 0x0a, 0xff, 0x00);
  const files = { ...exerciseFiles({ 'statement.md': '![plot](plot.png)' }), 'plot.png': picture };
  const course = await upload(zipOf({ ...files, 'spare.png': picture }, (path) => `clamp/${path}`));
  const params = { course, slug: 'clamp' };
  await publish(author, params);
  const { attachments } = await author.call('getExercise', { params });
  expect(attachments).toEqual({ 'plot.png': picture.toString('base64') });
  const { bytes } = await author.request('exportCourse', { params });
  expect(Buffer.from(unzipSync(bytes)[`${course}/clamp/plot.png`]!)).toEqual(picture);

  await expect(publish(author, params, { 'plot.png': 'not base64' })).rejects.toThrow(
    'invalid-request',
  );
  await expect(publish(author, params, { 'plot.png': null })).rejects.toThrow('check-failed');
});
