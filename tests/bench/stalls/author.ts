// The largest courses of each shape, and every route that reads or changes them.
import { randomUUID } from 'node:crypto';
import * as contract from '../../../server/contract/index.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { edit } from '../../support/studio.ts';
import type { Caller, Group, Site } from './run-group.ts';
import { counter, courseOf, DISPATCHER, prose, upTo, zipOf } from './samples.ts';

export const author: Group = {
  routes: {
    ...contract.courseRoutes,
    ...contract.studioCopyRoutes,
    ...contract.studioCourseRoutes,
    ...contract.studioExerciseRoutes,
  },
  async run(site) {
    const author = await site.user('admin');
    for (const part of [manyExercises, manyMembers, longManifests, muchText])
      await part(author, site);
  },
};

async function manyExercises({ call, measure, measureEach }: Caller, { size, sql }: Site) {
  const input = '3,300 exercises';
  const files = courseOf(size(3300));
  const query = { slug: 'many' };
  const params = { course: 'many', slug: 'e0' };
  await measure('importCourse', { query, file: zipOf(files) }, input);
  const listed = upTo(size(2400)).map((n) => `      - e${n}\n`);
  const plan = `title: Sample\nchapters:\n  - slug: all\n    title: Sample\n    exercises:\n${listed.join('')}`;
  const planned = { query: { slug: 'listed' }, file: zipOf({ ...files, 'course.yaml': plan }) };
  await measure('importCourse', planned, `${input}, of which course.yaml lists 2,400`);
  await measure('pushCourse', { query, body: { files } }, `${input}, unchanged`);
  await measure('pushCourse', { query: { slug: 'more' }, body: { files } }, `${input}, new`);
  const numbers = {
    files: Object.fromEntries(Object.keys(files).map((path) => [path, 0 as never])),
  };
  await measure('pushCourse', { query, body: numbers }, `${input}, all numbers`, {
    code: 'invalid-request',
  });
  const outline = await measure('getOutline', { params }, input);
  const all = outline.chapters[0]!.exercises;
  const chapters = upTo(size(500)).map((n) => ({
    ...{ slug: `c${n}`, title: 'Sample', lesson: { en: prose(3) } },
    exercises: all.filter((_, at) => at % size(500) === n),
  }));
  await measure(
    'saveOutline',
    { params, body: { ...outline, chapters } },
    `${input}, 500 chapters`,
  );
  const added = { slug: 'added', title: 'Sample', chapter: 'c0' };
  await measure('createExercise', { params, body: added }, input);

  await call('publishExercise', { params, body: { version: null } });
  sql.exec(`create temp table sample as select versions.* from versions order by id desc limit 1;
    create temp table unpublished as select id, slug from exercises
    where courseId = (select id from courses where slug = 'many') and versionId is null;
    insert into versions (exerciseId, hash, createdAt, manifest, bundle)
    select one.id, one.slug, createdAt, manifest, json_set(bundle, '$.slug', one.slug, '$.hash', one.slug)
    from unpublished as one, sample;
    update exercises set studioVersionId = (select id from versions where exerciseId = exercises.id)
    where id in (select id from unpublished)`);
  const published = `${input}, published`;
  await measure('changeCourse', { params, body: { private: false } }, published);
  await measureEach(['listCourses', 'getCourse', 'getExercise', 'getProgress'], params, published);
  await measureEach(['getProfile', 'exportCourse'], params, published);
  const [from, to] = [files['e0/exercise.yaml']!, `${files['e0/exercise.yaml']}uses: [e1]\n`];
  const changes = [{ path: 'exercise.yaml', from, to }];
  await measure('saveStudioDraft', { params, body: { changes } }, `${input}, of which it uses one`);
  await measure('publishExercise', { params, body: { version: null } }, 'the same');
  await measureEach(['getOutline', 'reviewExport'], params, 'the same');
}

async function manyMembers({ measure, measureEach }: Caller, { size, sql, user }: Site) {
  await measure('createCourse', { body: { slug: 'shared', title: 'Sample' } }, 'one');
  sql.exec(`${counter(size(10_000))} insert into users (id, name, email, createdAt, updatedAt)
    select 'sample-' || n, 'Sample learner ' || n, n || '@example.test', '', '' from counter;
    insert into courseMembers select courses.id, users.id, 'learner' from courses, users
    where slug = 'shared' and users.id like 'sample-%'`);
  const params = { course: 'shared', email: (await user('learner')).email };
  await measure('setCourseMember', { params, body: { role: 'learner' } }, '10,000 members');
  await measureEach(['listCourseMembers', 'removeCourseMember'], params, '10,000 members');
}

async function longManifests({ measure }: Caller, { size }: Site) {
  const lines = (count: number, line: (n: number) => string) =>
    upTo(size(count)).map(line).join('\n');
  const params = { course: 'more', slug: 'e0' };
  let from = exerciseFiles()['exercise.yaml']!;
  for (const [input, to, problem] of [
    ['1,400 unknown keys', lines(1400, (n) => `key${n}: 1`), 'unknown-key'],
    ['650 tests', `${from}tests:\n${lines(650, (n) => `  test ${n}: { weight: 2 }`)}`],
    ['2,400 hints', `title: Sample\nxp: 1\nhints:\n${lines(2400, (n) => `- Hint ${n}`)}`],
    [
      '2,400 unknown exercises',
      `${from}uses:\n${lines(2400, (n) => `- other-${n}`)}`,
      'missing-exercise',
    ],
    ['a text of 250 kB', `${from}hints2: "${prose(size(250))}"`, 'misspelt-key'],
    ['16,000 keys', lines(16_000, (n) => `key${n}: 1`), 'yaml-too-long'],
    ['60,000 brackets', `title: ${'['.repeat(size(60_000))}`, 'yaml-too-long'],
  ] as const) {
    const intended = { problems: problem ? [{ code: problem }] : [] };
    const body = { changes: [{ path: 'exercise.yaml', from, to }] };
    await measure('saveStudioDraft', { params, body }, `exercise.yaml with ${input}`, intended);
    await measure('getStudioDraft', { params }, 'the same', intended);
    from = to;
  }
}

async function muchText(author: Caller, { size }: Site) {
  const { call, measure, measureEach } = author;
  const text = prose(990);
  const heavy = { 'statement.md': text, 'statement.fr.md': text, 'a.txt': text, 'b.txt': text };
  const files = courseOf(size(16), heavy);
  const params = { course: 'large', slug: 'e0' };
  await measure('importCourse', { query: { slug: 'large' }, file: zipOf(files) }, '63 MB of text');
  // All that SQLite's cache can hold until the commit.
  const cached = { query: { slug: 'cached' }, file: zipOf(courseOf(size(4), heavy)) };
  await measure('importCourse', cached, '16 MB of text');
  const push = { query: { slug: 'pushed' }, body: { files } };
  await measure('pushCourse', push, '63 MB of text');
  await measure('pushCourse', push, 'the same again');
  const list = { ...push, body: { files: Array(size(20_000_000)).fill(0) as never } };
  await measure('pushCourse', list, 'a list of 20 million', { code: 'invalid-request' });
  await measureEach(['getOutline', 'exportCourse', 'reviewExport'], params, '63 MB of text');

  const lessons = Object.fromEntries(upTo(size(8)).map((n) => [`lessons/c${n}.md`, text]));
  const chapters = upTo(size(8)).map((n) => ({ slug: `c${n}`, title: 'Sample', exercises: [] }));
  const plan = { 'course.yaml': JSON.stringify({ title: 'Sample', chapters }) };
  const file = zipOf({ ...courseOf(1), ...lessons, ...plan });
  await measure('importCourse', { query: { slug: 'lessons8' }, file }, '8 MB of lessons');
  await measureEach(
    ['getOutline', 'getCourse', 'exportCourse'],
    { course: 'lessons8' },
    'the same',
  );

  const input = 'an exercise of 4 MB';
  const changes = Object.keys(heavy).map((path) => ({ path, from: text, to: `x${text}` }));
  const { version } = await measure('saveStudioDraft', { params, body: { changes } }, input);
  const links = upTo(size(50_000)).map((n) => `[a](f${n}.png)`);
  const linking = { ...params, slug: 'e1' };
  await edit(author, linking, { 'statement.md': links.join('\n') });
  const check = { params: linking, body: { mutate: false } };
  await measure('checkStudioDraft', check, '50,000 broken links', { ok: false });
  const copy = () => ({
    params,
    body: { id: randomUUID(), reason: 'reset' as const, files: heavy },
  });
  await measure('addStudioCopy', copy(), input);
  for (let count = 1; count < size(20); count++) await call('addStudioCopy', copy());
  await measure('listStudioCopies', { params }, '20 of 4 MB');
  await measureEach(['getStudioDraft', 'getStudioTypes', 'getPreview'], params, input);
  await measure('checkStudioDraft', { params, body: { mutate: true } }, input, { ok: true });
  const run = {
    params,
    body: { code: `${files['e0/solution.ts']}//${prose(250)}`, scope: 'all' as const },
  };
  await measure('runPreview', run, input, { verdict: { status: 'passed' } });
  await measure('reviewPublishing', { params, body: { version: version! } }, input);
  await measure('publishExercise', { params, body: { version } }, input);
  await measureEach(['getExercise', 'getProject', 'downloadProject'], params, input);
  await measureEach(['listVersions', 'getVersion'], { ...params, version }, input);
  await measure('setCurrentVersion', { params, body: { version: null } }, input);

  for (const n of upTo(size(16)).slice(1))
    await call('deleteExercise', { params: { ...params, slug: `e${n}` } });
  const deleted = ['deleteExercise', 'listDeletedExercises', 'restoreExercise'] as const;
  await measureEach([...deleted], params, '16 deleted, of 4 MB each');

  const agent = { ...DISPATCHER, slug: 'agent-loop' };
  const draft = await edit(author, agent, heavy);
  const asking = { params: agent, body: { code: draft.files['solution.ts'], question: 0 } };
  await measure('askPreview', asking, input, { status: 'passed' });
}
