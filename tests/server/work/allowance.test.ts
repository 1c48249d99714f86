import { expect, test } from 'vitest';
import { ALLOWANCE } from '../../../server/base/allowance-limits.ts';
import { sampleClass } from '../../support/classes.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';
import { edit } from '../../support/studio.ts';

const server = useServer(undefined, { storageMb: 1 });
const padded = (kB: number) => `${RIGHT}//${'x'.repeat(kB * 1024)}`;
const sending = (code = RIGHT, headers = {}) => ({ params: CLAMP, body: { code }, headers });
const setUsed = (userId: string, used: object) =>
  server.db.updateTable('allowances').set(used).where('userId', '=', userId).execute();

test('source over the limit gets its verdict and is not kept', async () => {
  const learner = await server.user();
  const sent = sending(padded(1900), { 'idempotency-key': 'once' });
  const { id, verdict } = await learner.call('submitSolution', sent);
  expect(verdict).toMatchObject({
    status: 'too-large',
    diagnostics: [{ params: { sizeKb: 1901 } }],
  });
  expect((await learner.call('submitSolution', sent)).id).toBe(id);

  const files = { 'solution.ts': RIGHT, 'ignored.ts': padded(1900) };
  await learner.call('submitSolution', { params: CLAMP, body: { files } });
  expect((await learner.call('exportAccount')).submissions).toMatchObject([
    { code: '', verdict: { status: 'too-large' } },
    { files: { 'solution.ts': RIGHT }, verdict: { status: 'passed' } },
  ]);
  expect((await learner.request('exportAccount')).text.length).toBeLessThan(5000);
});

test('an account that has used its storage can still run, save, export and hand in class work', async () => {
  const [learner, other] = [await server.user(), await server.user()];
  for (let count = 0; count < 5; count++)
    await learner.call('submitSolution', sending(padded(210)));
  const refused = await learner.request('submitSolution', sending());
  expect(refused.body).toMatchObject({ status: 413, code: 'storage-full' });

  await other.call('submitSolution', sending());
  await learner.call('runSolution', sending());
  await learner.call('saveDraft', {
    params: CLAMP,
    body: { writer: 'a', sequence: 1, code: RIGHT },
  });
  const { submissions, drafts } = await learner.call('exportAccount');
  expect([submissions.map(({ code }) => code), drafts.length]).toEqual([
    Array(5).fill(padded(210)),
    1,
  ]);

  const { token } = await sampleClass(server, await server.user('instructor'), { attemptLimit: 1 });
  await learner.call('joinClass', { params: { token } });
  expect((await learner.call('submitSolution', sending())).verdict!.status).toBe('passed');
});

test('an account that submits too fast waits for the next minute, unless it is class work', async () => {
  const learner = await server.user();
  // The start of a minute, so that none ends in between.
  server.clockOffsetMs = 60_000 - (Date.now() % 60_000);
  await learner.call('submitSolution', sending());
  await setUsed(learner.id, { sentInMinute: ALLOWANCE.changesInAMinute - 1 });
  await learner.call('submitSolution', sending());
  const refused = await learner.request('submitSolution', sending());
  expect(refused.body).toMatchObject({ status: 429, code: 'too-many-submissions' });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);

  server.clockOffsetMs += 60_000;
  await learner.call('submitSolution', sending());
  await setUsed(learner.id, { sentInMinute: ALLOWANCE.changesInAMinute });
  const { token } = await sampleClass(server, await server.user('instructor'));
  await learner.call('joinClass', { params: { token } });
  await learner.call('submitSolution', sending());
});

const usedBy = async ({ id }: { id: string }) =>
  (await server.db.selectFrom('allowances').selectAll().where('userId', '=', id).execute())[0]!;
const MB = 1024 ** 2;

test('drafts count for as long as they are kept, and only those of class work have no bound', async () => {
  const learner = await server.user();
  const save = (writer: string, code: string, more = {}) =>
    learner.request('saveDraft', { params: CLAMP, body: { writer, sequence: 1, code, ...more } });
  await save('a', 'x'.repeat(1000));
  await save('a', 'é'.repeat(100), { sequence: 2 });
  await save('b', 'x'.repeat(30));
  expect(await usedBy(learner)).toMatchObject({ bytes: 230, sentInMinute: 0 });
  await save('c', 'x', { seen: { a: 2 } });
  expect((await usedBy(learner)).bytes).toBe(31);

  for (const writer of 'defgh') expect((await save(writer, padded(240))).status).toBe(200);
  expect((await save('i', RIGHT)).body.code).toBe('storage-full');
  const { token } = await sampleClass(server, await server.user('instructor'));
  await learner.call('joinClass', { params: { token } });
  expect((await save('i', RIGHT)).status).toBe(200);
});

test('what an author stores counts, up to ten times a learner’s share, and they can still read and delete', async () => {
  const author = await server.user('instructor');
  const params = { course: 'own', slug: 'clamp' };
  const files = exerciseFiles({ 'data.txt': 'x'.repeat(MB) }, 'clamp');
  await author.call('pushCourse', { query: { slug: 'own' }, body: { files } });
  expect((await usedBy(author)).bytes / MB).toBeCloseTo(1, 0);
  await edit(author, params, { 'data.txt': null });
  expect((await usedBy(author)).bytes / MB).toBeCloseTo(0, 0);

  await setUsed(author.id, { bytes: 9.5 * MB });
  const body = { id: 'a', reason: 'reset' as const, files: { 'data.txt': 'x'.repeat(MB) } };
  await author.call('addStudioCopy', { params, body });
  const refused = await author.request('publishExercise', { params, body: { version: null } });
  expect(refused.body).toMatchObject({
    code: 'storage-full',
    detail: 'This account may store 10 MB.',
  });
  await author.call('exportCourse', { params });
  await author.call('deleteExercise', { params });
});

test('any change counts towards the rate, which keeps nobody from a class or an exam', async () => {
  const learner = await server.user();
  server.clockOffsetMs = 60_000 - (Date.now() % 60_000);
  const change = () => learner.request('createApiToken', { body: { name: 'Sample' } });
  await change();
  await setUsed(learner.id, { sentInMinute: ALLOWANCE.changesInAMinute - 1 });
  expect((await change()).status).toBe(201);
  expect((await change()).body).toMatchObject({ status: 429, code: 'too-many-changes' });

  const owner = await server.user('instructor');
  const { token, params, assignment } = await sampleClass(server, owner, { durationMinutes: 5 });
  await learner.call('joinClass', { params: { token } });
  await learner.call('startSitting', {
    params: { ...params, assignment: assignment.id },
    body: {},
  });
  server.clockOffsetMs += 60_000;
  expect((await change()).status).toBe(201);
});
