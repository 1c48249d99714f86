import { sql } from 'kysely';
import { beforeAll, expect, test, vi } from 'vitest';
import { sampleClass } from '../../support/classes.ts';
import { exerciseFiles, testFile } from '../../support/exercise-files.ts';
import type { Client } from '../../support/server-client.ts';
import { PASSES_VISIBLE_ONLY, RIGHT, useServer } from '../../support/server.ts';
import { publish } from '../../support/studio.ts';

const STRICT = { 'hidden.test.ts': exerciseFiles()['hidden.test.ts']! };
const UNFAIR = testFile(`test('is a declaration', () => expect(clamp.prototype).toBeDefined());`);
const FAULT = { status: 'internal-error', tests: [], diagnostics: [], output: '', durationMs: 0 };
const weak = (slug: string) => exerciseFiles({ 'hidden.test.ts': undefined }, `basics/${slug}`);

const server = useServer({
  ...exerciseFiles({ 'hidden.test.ts': UNFAIR }, 'basics/unfair'),
  ...weak('restarted'),
  ...weak('stale'),
  ...weak('faulty'),
  ...weak('mended'),
  ...weak('resubmitted'),
  ...weak('meanwhile'),
  ...weak('told'),
  ...weak('announced'),
  ...weak('assigned'),
  ...weak('overridden'),
  ...exerciseFiles({ 'hidden.test.ts': UNFAIR }, 'basics/pinned'),
  ...exerciseFiles({ 'hidden.test.ts': UNFAIR }, 'basics/interrupted'),
});
let author: Awaited<ReturnType<typeof server.user>>;
beforeAll(async () => {
  author = await server.user('admin');
});

const at = (slug: string) => ({ course: 'basics', slug });
type Params = ReturnType<typeof at>;

async function learnerWho(params: Params, name: string, ...codes: string[]) {
  const learner = await server.user('learner', name);
  for (const code of codes) await learner.call('submitSolution', { params, body: { code } });
  return learner;
}

function until(params: Params, status: string) {
  return vi.waitFor(
    async () => {
      const { regrade } = await author.call('getRegrade', { params });
      expect(regrade?.status).toBe(status);
      return regrade!;
    },
    { timeout: 30_000 },
  );
}

async function preview(params: Params) {
  await author.call('startRegrade', { params });
  return until(params, 'previewed');
}

async function apply(params: Params, id: number, allowLosses: boolean, assignments: number[] = []) {
  const body = { allowLosses, assignments };
  await author.call('applyRegrade', { params: { ...params, id }, body });
  return until(params, 'applied');
}

const xpOf = (...learners: Client[]) =>
  Promise.all(learners.map(async (learner) => (await learner.call('getMe')).xp));

test('a regrade shows what would change, gives what was earned, and takes only when told to', async () => {
  const params = at('unfair');
  const cheat = 'export function clamp(value: number) { return value; }';
  const learners = [
    await learnerWho(params, 'lucky@example.test', cheat),
    await learnerWho(params, 'Mended', cheat, exerciseFiles()['solution.ts']!),
    await learnerWho(params, 'wronged', RIGHT, RIGHT),
    await learnerWho(params, 'Unchanged', PASSES_VISIBLE_ONLY),
  ];
  await publish(author, params, STRICT);

  const { id, changes } = await preview(params);
  const [pass, half] = [
    { passed: true, score: 1 },
    { passed: false, score: 0.5 },
  ];
  expect(changes).toEqual([
    { name: 'lucky@…', before: pass, after: half, gains: 0, losses: 1, xp: -10 },
    { name: 'wronged', before: half, after: pass, gains: 2, losses: 0, xp: 10 },
    { name: 'Mended', before: pass, after: pass, gains: 0, losses: 1, xp: 0 },
  ]);
  expect(await xpOf(...learners)).toEqual([10, 10, 0, 0]);

  expect((await apply(params, id, false)).counts).toMatchObject({ applied: 4, kept: 2 });
  expect(await xpOf(...learners)).toEqual([10, 10, 10, 0]);
  await expect(apply(params, id, true)).rejects.toThrow('regrade-conflict');

  const strict = await apply(params, (await preview(params)).id, true);
  expect(strict.counts).toMatchObject({ applied: 2, kept: 0 });
  expect(await xpOf(...learners)).toEqual([0, 10, 10, 0]);
  expect((await author.call('getRegrade', { params })).outdatedCount).toBe(0);
  const { events } = await author.call('listAuditEvents');
  expect(events[0]).toMatchObject({ action: 'regrade-applied', details: { allowLosses: true } });
});

test('a regrade runs in the background, and goes on from where a restart left it', async () => {
  const params = at('restarted');
  await learnerWho(params, 'Keen', ...Array(12).fill(PASSES_VISIBLE_ONLY));
  await publish(author, params, STRICT);
  const { grade } = server.grader;
  const spy = vi.spyOn(server.grader, 'grade');
  spy.mockImplementation((request) =>
    spy.mock.calls.length > 10 ? new Promise(() => {}) : grade(request),
  );
  await author.call('startRegrade', { params });
  await vi.waitFor(() => expect(spy).toHaveBeenCalledTimes(11), { timeout: 30_000 });
  expect(spy.mock.calls.map(([request]) => request.background)).toEqual(Array(11).fill(true));
  expect((await until(params, 'previewing')).counts).toMatchObject({ waiting: 2, graded: 10 });

  await server.restart();
  const ungraded = server.db.selectFrom('regradeItems').selectAll().where('state', '=', 'waiting');
  await expect.poll(() => ungraded.execute(), { timeout: 30_000 }).toEqual([]);
  expect((await until(params, 'previewed')).changes).toMatchObject([{ losses: 12 }]);
});

test('a preview cannot be applied once the exercise has changed again', async () => {
  const params = at('stale');
  await publish(author, params, STRICT);
  const { id } = await preview(params);
  await publish(author, params, { 'statement.md': 'Again' });
  await expect(apply(params, id, false)).rejects.toThrow('regrade-conflict');
  expect((await author.call('discardRegrade', { params: { ...params, id } })).regrade).toBeNull();
});

test('a fault of the platform during a regrade costs nothing, even where losses are allowed', async () => {
  const params = at('faulty');
  const learner = await learnerWho(params, 'Right', RIGHT);
  await publish(author, params, STRICT);
  vi.spyOn(server.grader, 'grade').mockResolvedValueOnce(FAULT as never);
  const applied = await apply(params, (await preview(params)).id, true);
  expect(applied).toMatchObject({ faults: 1, counts: { applied: 0, kept: 1 } });
  expect(await xpOf(learner)).toEqual([10]);
});

test('work that got its verdict only after the preview loses nothing by it', async () => {
  const params = at('mended');
  const { join, assignment } = await sampleClass(server, author, { exercises: [params] });
  const learner = await join();
  vi.spyOn(server.grader, 'grade').mockResolvedValueOnce(FAULT as never);
  await learner.submit(PASSES_VISIBLE_ONLY);
  await publish(author, params, STRICT);
  const { id } = await preview(params);
  server.clockOffsetMs += 60_000;
  await expect.poll(learner.mark).toMatchObject({ score: 10 });
  await apply(params, id, false, [assignment.id]);
  expect((await learner.mark()).score).toBe(10);
});

test('a regrade moves pins and lowers marks only in its author’s classes', async () => {
  const params = at('assigned');
  const [editor, colleague] = [await server.user('instructor'), await server.user('instructor')];
  const member = { course: params.course, email: editor.email };
  await author.call('setCourseMember', { params: member, body: { role: 'editor' } });
  const own = await sampleClass(server, editor, { exercises: [params] });
  const other = await sampleClass(server, colleague, { exercises: [params] });
  const learners = [await own.join('Ours'), await other.join('Theirs')];
  for (const learner of learners) await learner.submit(PASSES_VISIBLE_ONLY);
  const { version } = await publish(editor, params, STRICT);

  const { id } = await preview(params);
  const { assignments, regrade } = await editor.call('getRegrade', { params });
  expect(assignments).toMatchObject([{ id: own.assignment.id }]);
  expect(regrade!.changes).toMatchObject([{ name: 'Ours', losses: 1, xp: -10 }]);
  const body = { allowLosses: true, assignments: [own.assignment.id, other.assignment.id] };
  await editor.call('applyRegrade', { params: { ...params, id }, body });
  await until(params, 'applied');
  expect(await xpOf(...learners)).toEqual([0, 10]);
  const shown = await Promise.all(
    learners.map((learner) => learner.call('getExercise', { params })),
  );
  expect(shown.map((exercise) => exercise.version === version)).toEqual([true, false]);
  expect((await editor.call('getRegrade', { params })).outdatedCount).toBe(0);

  await other.change({ updateVersions: true });
  const again = { ...params, id: (await preview(params)).id };
  expect((await editor.call('getRegrade', { params })).regrade!.changes).toEqual([]);
  await editor.call('applyRegrade', { params: again, body });
  await until(params, 'applied');
  expect(await xpOf(...learners)).toEqual([0, 10]);
});

test('an assignment that keeps its version keeps its results and its tests, as the preview says', async () => {
  const params = at('pinned');
  const taught = await sampleClass(server, author, { exercises: [params] });
  const [lucky, wronged] = [await taught.join(), await taught.join()];
  await lucky.submit('export function clamp(value: number) { return value; }');
  const { id: submission } = await wronged.submit(RIGHT);
  await publish(author, params, STRICT);
  const { id, changeCount } = await preview(params);

  await apply(params, id, true);
  expect([(await lucky.mark()).score, (await wronged.mark()).score]).toEqual([10, 0]);
  expect(await xpOf(lucky, wronged)).toEqual([10, 0]);
  const shown = await author.call('getClassSubmission', {
    params: { ...wronged.cell, submission },
  });
  expect(shown.tests.at(-1)!.name).toBe('is a declaration');

  const query = { leftPinned: String(taught.assignment.id) };
  await preview(params);
  const { regrade } = await author.call('getRegrade', { params, query });
  expect([changeCount, regrade!.changeCount]).toEqual([2, 0]);
});

test('an override survives a regrade that lowers the mark beneath it', async () => {
  const params = at('overridden');
  const { join, assignment } = await sampleClass(server, author, { exercises: [params] });
  const learner = await join();
  await learner.submit(PASSES_VISIBLE_ONLY);
  await author.call('setOverride', { params: learner.cell, body: { score: 7, reason: 'Oral' } });
  await publish(author, params, STRICT);
  await apply(params, (await preview(params)).id, true, [assignment.id]);
  expect(await learner.mark()).toMatchObject({ score: 7, passed: false, attemptsSpent: 1 });
  await author.call('removeOverride', { params: learner.cell });
  expect((await learner.mark()).score).toBe(0);
});

test('a restart finishes a regrade that was half applied, and gives XP once', async () => {
  const params = at('interrupted');
  const learners = [
    await learnerWho(params, 'Keen', ...Array(20).fill(RIGHT)),
    await learnerWho(params, 'Last', RIGHT),
  ];
  await publish(author, params, STRICT);
  const { id } = await preview(params);
  // It goes with the connection, and until then stops the second learner's award.
  await sql`create temp trigger interrupt before insert on awards
    when exists (select 1 from regradeItems where regradeId = ${sql.lit(id)} and state = 'applied')
    begin select raise(abort, 'Interrupted'); end`.execute(server.db);
  await author.call('applyRegrade', { params: { ...params, id }, body: { allowLosses: false } });
  await expect.poll(() => server.logs.join(), { timeout: 30_000 }).toContain('A job failed');
  expect((await until(params, 'applying')).counts).toMatchObject({ applied: 20, graded: 1 });
  expect(await xpOf(...learners)).toEqual([10, 0]);

  await server.restart();
  await expect.poll(() => xpOf(...learners), { timeout: 30_000 }).toEqual([10, 10]);
  expect((await until(params, 'applied')).counts).toMatchObject({ applied: 21, graded: 0 });
});

test('the preview counts what a learner has sent to the new version', async () => {
  const params = at('resubmitted');
  const learner = await learnerWho(params, 'Quick', PASSES_VISIBLE_ONLY);
  await publish(author, params, STRICT);
  await learner.call('submitSolution', { params, body: { code: RIGHT } });
  const passed = { passed: true, score: 1 };
  expect((await preview(params)).changes).toEqual([
    { name: 'Quick', before: passed, after: passed, gains: 0, losses: 1, xp: 0 },
  ]);
});

test('work sent between the preview and its application is regraded by the same choices', async () => {
  const params = at('meanwhile');
  const { join, assignment } = await sampleClass(server, author, { exercises: [params] });
  const [graded, queued] = [await join(), await join()];
  await publish(author, params, STRICT);
  const { id } = await preview(params);
  await graded.submit(PASSES_VISIBLE_ONLY);
  expect((await graded.mark()).score).toBe(10);
  vi.spyOn(server.running.services.queue, 'grade').mockResolvedValueOnce();
  await queued.submit(PASSES_VISIBLE_ONLY);

  const applied = apply(params, id, true, [assignment.id]);
  await until(params, 'applying');
  await server.running.services.queue.resume();
  expect((await applied).counts).toMatchObject({ applied: 2 });
  expect([(await graded.mark()).score, (await queued.mark()).score]).toEqual([0, 0]);
});

test('a class that stays on older tests is counted for the author, and named to its owner', async () => {
  const params = at('told');
  const [editor, colleague] = [await server.user('instructor'), await server.user('instructor')];
  const member = { course: params.course, email: editor.email };
  await author.call('setCourseMember', { params: member, body: { role: 'editor' } });
  const theirs = await sampleClass(server, colleague, { exercises: [params] });
  const told = async () => [
    (await editor.call('getRegrade', { params })).otherClassCount,
    (await colleague.call('listOldTests', theirs)).exercises,
  ];
  await publish(author, params, { 'statement.md': 'Reworded.' });
  expect(await told()).toEqual([0, []]);
  const { version } = await publish(author, params, STRICT);
  expect(await told()).toEqual([1, [{ assignment: 'Week 1', exercise: 'Clamp', version }]]);
  await theirs.change({ updateVersions: true });
  expect(await told()).toEqual([0, []]);
  await publish(author, params, { 'exercise.yaml': 'title: Clamp\nxp: 10\nforbid: [any]\n' });
  expect((await told())[0]).toBe(1);
  await theirs.change({ updateVersions: true });
  await publish(author, params, {
    'exercise.yaml': 'title: Clamp\nxp: 10\nforbid: [any]\nuses: [announced]\n',
  });
  expect((await told())[0]).toBe(1);
});

test('a regrade lists the marks that it will move, in its author’s own classes alone', async () => {
  const params = at('announced');
  const [editor, colleague] = [await server.user('instructor'), await server.user('instructor')];
  const member = { course: params.course, email: editor.email };
  await author.call('setCourseMember', { params: member, body: { role: 'editor' } });
  const ours = await sampleClass(server, editor, { exercises: [params], scoring: 'weighted' });
  const theirs = await sampleClass(server, colleague, { exercises: [params] });
  const [learner, stranger] = [await ours.join(), await theirs.join()];
  for (const { submit } of [learner, stranger]) await submit(PASSES_VISIBLE_ONLY);
  await publish(author, params, STRICT);
  const { id } = await preview(params);
  const send = (agreed: string) =>
    editor.request('applyRegrade', {
      params: { ...params, id },
      body: { allowLosses: true, assignments: [ours.assignment.id] },
      headers: { 'agreed-marks': agreed },
    });

  const { marks } = (await send('none')).body;
  expect(marks.changes).toMatchObject([
    { member: { id: learner.member }, before: { score: 10 }, after: { score: 5 } },
  ]);
  expect((await learner.mark()).score).toBe(10);
  await send(marks.token);
  await until(params, 'applied');
  expect([(await learner.mark()).score, (await stranger.mark()).score]).toEqual([5, 10]);
});
