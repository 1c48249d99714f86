import { expect, test } from 'vitest';
import { addPushCommand } from '../../cli/push.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { RIGHT, useServer } from '../support/server.ts';
import { terminalOf } from '../support/terminal.ts';

const server = useServer();

const FILES = {
  'course.yaml':
    'title: From git\nchapters: [{ slug: one, title: One, exercises: [again, clamp] }]',
  'lessons/one.md': 'A lesson',
  ...exerciseFiles({}, 'clamp'),
  ...exerciseFiles(
    {
      'exercise.yaml': 'title: Again\nxp: 10\nuses: [clamp]',
      'solution.ts': `export { clamp } from '../clamp/solution.ts';`,
    },
    'again',
  ),
};

test('push publishes a folder, follows its changes, and never overwrites the studio unasked', async () => {
  const author = await server.user('instructor');
  const { run, write, folder } = await terminalOf(author, server.running.url, addPushCommand);
  const push = (...more: string[]) => run('push', folder, '--course', 'git', ...more);
  const params = { course: 'git', slug: 'clamp' };
  const statement = async () =>
    (await author.call('getStudioDraft', { params })).files['statement.md'];

  write({ ...FILES, 'clamp/exercise.yaml': 'title: Clamp' });
  expect(await push()).toMatchObject({ code: 1, text: expect.stringContaining('fails its check') });
  write(FILES);
  expect((await push('--dry-run')).text).toContain('clamp: new');
  await expect(author.call('getOutline', { params })).rejects.toThrow('not-found');
  expect((await push()).text).toMatch(/Published clamp\.\nPublished again\./);
  expect((await author.call('getOutline', { params })).chapters).toEqual([
    { slug: 'one', title: 'One', lesson: { en: 'A lesson' }, exercises: ['again', 'clamp'] },
  ]);

  const changes = [{ path: 'statement.md', from: (await statement())!, to: 'From the studio' }];
  await author.call('saveStudioDraft', { params, body: { changes } });
  write({ 'clamp/statement.md': 'From git', 'clamp/solution.ts': RIGHT });
  expect(await push()).toMatchObject({
    code: 1,
    text: expect.stringContaining('--overwrite clamp'),
  });
  expect(await statement()).toBe('From the studio');
  expect((await push('--overwrite', 'clamp')).text).toMatch(
    /clamp: changed\nPublished clamp\.\nPublished again\./,
  );
  expect((await author.call('getExercise', { params })).statement).toEqual({ en: 'From git' });
  const { copies } = await author.call('listStudioCopies', { params });
  expect(copies[0]!.files['statement.md']).toBe('From the studio');
});

test('a push keeps what only the studio has changed or added', async () => {
  const author = await server.user('instructor');
  const params = { course: 'both', slug: 'clamp' };
  const push = async (files: Record<string, string>) => {
    const { parts } = await author.call('pushCourse', { query: { slug: 'both' }, body: { files } });
    return parts.map(({ part, action }) => `${part} ${action}`).join(', ');
  };
  const outline = () => author.call('getOutline', { params });
  await push(FILES);
  const leading = { ...FILES, 'course.yaml': `${FILES['course.yaml']}\nleadsTo: next` };
  expect([await push(leading), await push(leading)]).toEqual([
    'course.yaml changed, again unchanged, clamp unchanged',
    'course.yaml unchanged, again unchanged, clamp unchanged',
  ]);
  await author.call('createExercise', {
    params,
    body: { slug: 'extra', title: 'E', chapter: 'one' },
  });
  const changes = [{ path: 'notes.md', from: null, to: 'Notes' }];
  await author.call('saveStudioDraft', { params, body: { changes } });

  const renamed = { ...exerciseFiles({}, 'clamp'), 'course.yaml': 'title: Renamed' };
  expect(await push(renamed)).toBe(
    'course.yaml changed, clamp kept, again only-on-site, extra only-on-site',
  );
  expect((await outline()).chapters.map(({ exercises }) => exercises)).toEqual([
    ['clamp'],
    ['again', 'extra'],
  ]);
  expect(await push(renamed)).toMatch(/^course.yaml unchanged/);

  await author.call('saveOutline', { params, body: { ...(await outline()), title: 'Studio' } });
  expect(await push(renamed)).toMatch(/^course.yaml kept/);
  expect(await push({ ...renamed, 'course.yaml': 'title: Again' })).toMatch(
    /^course.yaml conflict/,
  );
  expect((await outline()).title).toBe('Studio');
});

test('push refuses a token for work, and another instructor’s course', async () => {
  const { run, write, folder } = await terminalOf(
    await server.user(),
    server.running.url,
    addPushCommand,
  );
  write(FILES);
  expect(await run('push', folder)).toEqual({
    code: 2,
    text: expect.stringContaining("an instructor's token"),
  });
  const push = { query: { slug: 'basics' }, body: { files: FILES } };
  await expect((await server.user('instructor')).call('pushCourse', push)).rejects.toThrow(
    'forbidden',
  );
});
