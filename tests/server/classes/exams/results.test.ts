import { expect, test } from 'vitest';
import { sampleClass } from '../../../support/classes.ts';
import { exerciseFiles } from '../../../support/exercise-files.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, RIGHT } from '../../../support/server.ts';
import { publish } from '../../../support/studio.ts';
import { useExamSite } from './exam-site.ts';

const { server, inMinutes, pass, setExam, handedIn } = useExamSite();
const WITHHELD = { results: 'on-release' } as const;
const NEGATIVE =
  'export const clamp = (value: number, max: number) => (value > max ? max : -value);';
const settled = () => server.running.services.queue.idle();

test('the last submission counts, and XP comes once, on release', async () => {
  const exam = await setExam(WITHHELD);
  const ann = await exam.join();
  const xp = async () => (await ann.call('getMe')).xp;
  const receipt = await ann.submit(RIGHT);
  expect(receipt).toMatchObject({
    withheld: true,
    xpAwarded: 0,
    verdict: { tests: [{ status: 'passed' }, { status: 'not-run' }] },
  });
  pass(1);
  await ann.submit(HALF);
  expect([await ann.score(), (await ann.mark()).score, await xp()]).toEqual([5, null, 0]);

  await exam.change({ resultsReleased: true });
  expect(await ann.mark()).toMatchObject({ score: 5, passed: false });
  expect(await ann.call('getSubmission', { params: receipt })).toMatchObject({
    withheld: false,
    xpAwarded: 10,
  });
  await exam.change({ resultsReleased: false });
  expect(await ann.history()).toMatchObject([{ status: 'passed', withheld: true }, {}]);
  expect(await xp()).toBe(0);
  await exam.change({ results: 'at-once' });
  expect([(await ann.mark()).score, await xp()]).toEqual([10, 10]);
});

test('a compile error still gives its attempt back, and no advice is given', async () => {
  const exam = await setExam({ ...WITHHELD, attemptLimit: 2 });
  const ann = await exam.join();
  expect((await ann.submit('export const clamp = (')).verdict!.status).toBe('compile-error');
  const run = () => ann.call('runSolution', { params: CLAMP, body: { code: NEGATIVE } });
  const submitted = await ann.submit(NEGATIVE);
  expect([submitted.advice, (await run()).advice]).toEqual([undefined, undefined]);
  await settled();
  expect((await ann.mark()).attemptsLeft).toBe(1);
  await exam.change({ resultsReleased: true });
  await expect
    .poll(async () => (await ann.call('getSubmission', { params: submitted })).advice)
    .toBe('Mind the sign.');
});

test('another assignment with the same exercise is no way round', async () => {
  const exam = await setExam(WITHHELD);
  const ann = await exam.join();
  const homework = await exam.owner.call('createAssignment', {
    params: exam.params,
    body: {
      title: 'Homework',
      opensAt: inMinutes(0),
      deadline: inMinutes(500),
      exercises: [CLAMP],
    },
  });
  const score = async () =>
    (await ann.call('listCoursework', { params: exam.params })).assignments.at(-1)!.score;
  const body = { code: RIGHT, assignment: homework.id };
  expect((await ann.call('submitSolution', { params: CLAMP, body })).withheld).toBe(true);
  await settled();
  expect(await score()).toBe(null);
  await exam.owner.call('deleteAssignment', { params: exam.ofAssignment });
  expect([await score(), (await ann.call('getMe')).xp]).toEqual([10, 10]);
});

test('practice through an earlier exam stays withheld when that one is released', async () => {
  const midterm = await setExam(WITHHELD);
  const ann = await midterm.join();
  const before = await ann.submit(HALF);
  pass(121);
  const period = { opensAt: inMinutes(0), deadline: inMinutes(60) };
  const final = await midterm.owner.call('createAssignment', {
    params: midterm.params,
    body: { title: 'Final', exercises: [CLAMP], ...period, ...WITHHELD },
  });
  const body = { code: RIGHT, assignment: midterm.assignment.id };
  const during = await ann.call('submitSolution', { params: CLAMP, body });
  await settled();
  const seen = async () => [
    (await ann.call('getSubmission', { params: before })).withheld,
    (await ann.call('getSubmission', { params: during })).withheld,
    (await ann.call('getMe')).xp,
  ];
  await midterm.change({ resultsReleased: true });
  expect(await seen()).toEqual([false, true, 0]);
  await midterm.owner.call('changeAssignment', {
    params: { ...midterm.params, assignment: final.id },
    body: { resultsReleased: true },
  });
  expect(await seen()).toEqual([false, false, 10]);
});

test('someone who missed the exam learns nothing from its open course either', async () => {
  const exam = await setExam({ ...WITHHELD, durationMinutes: 60 });
  const ann = await exam.join();
  pass(121);
  expect(await ann.submit(HALF)).toMatchObject({ withheld: true, verdict: { status: 'passed' } });
  await settled();
  await exam.change({ resultsReleased: true });
  expect(await ann.history()).toMatchObject([{ withheld: false, status: 'failed' }]);
});

test('a release waits for a learner whose make-up is still to come or running', async () => {
  const exam = await setExam({ ...WITHHELD, durationMinutes: 60 });
  const [ann, ill, absent] = [await exam.join(), await exam.join(), await exam.join()];
  for (const learner of [ann, ill]) {
    await learner.start();
    await learner.submit(RIGHT);
  }
  await settled();
  pass(121);
  await exam.owner.call('addComment', { params: ill.cell, body: { text: 'Mind the limit.' } });
  await exam.owner.call('setExtensions', {
    params: exam.ofAssignment,
    body: { members: [ill.member], opensAt: inMinutes(100), deadline: inMinutes(300) },
  });
  const seenBy = async (learner: typeof ann) => ({
    withheld: (await learner.history()).map(({ withheld }) => withheld),
    score: (await learner.work()).score,
    xp: (await learner.call('getMe')).xp,
  });
  await exam.change({ resultsReleased: true });
  expect(await seenBy(ann)).toEqual({ withheld: [false], score: 10, xp: 10 });
  expect(await seenBy(ill)).toEqual({ withheld: [true], score: null, xp: 0 });

  pass(100);
  await ill.start();
  expect(await ill.submit(HALF)).toMatchObject({ withheld: true, verdict: { status: 'passed' } });
  await settled();
  expect(await seenBy(ill)).toEqual({ withheld: [true, true], score: null, xp: 0 });
  expect((await ill.mark()).comments).toEqual([]);
  pass(61);
  await expect.poll(() => seenBy(ill)).toEqual({ withheld: [false, false], score: 5, xp: 10 });
  expect((await ill.mark()).comments).toHaveLength(1);

  // A make-up that is granted after the release.
  await exam.owner.call('setExtensions', {
    params: exam.ofAssignment,
    body: { members: [absent.member], deadline: inMinutes(30) },
  });
  await absent.start();
  await absent.submit(RIGHT);
  await settled();
  expect(await seenBy(absent)).toEqual({ withheld: [true], score: null, xp: 0 });
  pass(31);
  await expect.poll(() => seenBy(absent)).toEqual({ withheld: [false], score: 10, xp: 10 });
});

test('more time after a release withholds results again, even from someone removed or archived', async () => {
  const exam = await setExam({ ...WITHHELD, durationMinutes: 60 });
  const { owner, params, ofAssignment } = exam;
  const [ann, bo] = [await exam.join('Ann'), await exam.join('Bo')];
  for (const learner of [ann, bo]) {
    await learner.start();
    await learner.submit(RIGHT);
  }
  await settled();
  pass(121);
  await exam.change({ resultsReleased: true });
  const extend = (dates: object) =>
    owner.call('setExtensions', { params: ofAssignment, body: { members: [bo.member], ...dates } });
  const xp = async () => [(await ann.call('getMe')).xp, (await bo.call('getMe')).xp];
  await extend({ opensAt: inMinutes(10), deadline: inMinutes(100) });
  expect(await bo.history()).toMatchObject([{ withheld: true }]);
  expect(await xp()).toEqual([10, 0]);

  await owner.call('setOverride', { params: bo.cell, body: { score: 7, reason: 'Oral' } });
  const emptyCells = async () =>
    (await owner.call('previewExport', { params, query: { format: 'moodle', learners: 'all' } }))
      .erasingCells;
  expect(await emptyCells()).toBe(1);

  await owner.call('removeClassMember', { params: bo.cell });
  await owner.call('changeClass', { params, body: { archived: true } });
  const job = server.db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', 'late-release')
    .where('subject', '=', String(exam.assignment.id));
  const before = await job.execute();
  pass(1);
  await expect.poll(() => job.execute()).not.toEqual(before);
  expect(await xp()).toEqual([10, 0]);

  await owner.call('changeClass', { params, body: { archived: false } });
  await owner.call('restoreMember', { params: bo.cell });
  await extend({});
  pass(1);
  await expect.poll(xp).toEqual([10, 10]);
  expect(await emptyCells()).toBe(0);
});

test('a make-up’s draft is released at its end, and withheld again by added minutes', async () => {
  const exam = await setExam({ ...WITHHELD, durationMinutes: 60 });
  const [ann, params] = [await exam.join(), exam.ofAssignment];
  const members = [ann.member];
  pass(121);
  await exam.change({ resultsReleased: true });
  await exam.owner.call('setExtensions', { params, body: { members, deadline: inMinutes(30) } });
  await ann.start();
  await ann.save(HALF);
  pass(31);
  await handedIn();
  pass(1);
  await expect.poll(ann.history).toMatchObject([{ withheld: false, status: 'failed' }]);
  await exam.owner.call('addMinutes', { params, body: { members, minutes: 10 } });
  expect(await ann.history()).toMatchObject([{ withheld: true, status: 'passed' }]);
});

test('archiving stops no clock, and the draft from before it is handed in', async () => {
  const exam = await setExam({ durationMinutes: 60 });
  const ann = await exam.join();
  await ann.start();
  await ann.save(HALF);
  await exam.owner.call('changeClass', { params: exam.params, body: { archived: true } });
  pass(1);
  await ann.save(RIGHT);
  await ann.submit(RIGHT);
  pass(60);
  await handedIn();
  expect(await ann.score()).toBe(5);
});

test('an exam’s rules outlast the archiving of its class, until the learner’s time ends', async () => {
  const exam = await setExam({ ...WITHHELD, durationMinutes: 60, hints: false });
  const { owner, params } = exam;
  const [ann] = [await exam.join('Ann'), await exam.join('Bo')];
  const preview = async () => (await owner.call('previewArchiving', { params })).unfinished;
  await ann.start();
  expect(await preview()).toMatchObject([{ openCount: 2, sitting: ['Ann'], isWithheld: true }]);
  await owner.call('changeClass', { params, body: { archived: true } });
  const hint = () => ann.call('openHint', { params: CLAMP });
  await expect(hint()).rejects.toThrow('switched-off');
  expect(await ann.submit(RIGHT)).toMatchObject({ withheld: true, xpAwarded: 0 });
  await expect(ann.call('getSolutions', { params: CLAMP })).rejects.toThrow('forbidden');

  pass(121);
  await hint();
  expect(await ann.submit(RIGHT)).toMatchObject({ withheld: false, xpAwarded: 10 });
  expect(await preview()).toMatchObject([{ openCount: 0, sitting: [], isWithheld: true }]);
  await exam.change({ resultsReleased: true });
  expect(await preview()).toEqual([]);
});

test('an export for an LMS leaves out unreleased marks, unless it names the exam', async () => {
  const { owner, params, assignment, change } = await setExam(WITHHELD);
  const preview = (query: object) => owner.call('previewExport', { params, query });
  expect(await preview({ format: 'csv' })).toMatchObject({ assignmentCount: 1, shownEarly: [] });
  expect(await preview({ format: 'canvas' })).toMatchObject({
    assignmentCount: 0,
    withheld: ['Week 1'],
  });
  expect(await preview({ format: 'moodle', assignment: assignment.id })).toMatchObject({
    shownEarly: ['Week 1'],
  });
  await change({ resultsReleased: true });
  expect(await preview({ format: 'canvas' })).toMatchObject({ assignmentCount: 1, withheld: [] });
});

test('released answers reach those who failed or sent nothing, but nobody whose time still runs', async () => {
  const exam = await setExam({ solutionsReleased: true, latePenaltyPercent: 0 });
  const [failed, absent, extended] = [await exam.join(), await exam.join(), await exam.join()];
  const submissions = [await failed.submit(HALF), await extended.submit(HALF)];
  await exam.owner.call('setExtensions', {
    params: exam.ofAssignment,
    body: { members: [extended.member], deadline: inMinutes(500) },
  });
  const hiddenTest = async (learner: typeof failed, at: number) =>
    (await learner.call('getSubmission', { params: submissions[at]! })).verdict!.tests[1];
  const bare = { name: 'lowers a big value', hidden: true, status: 'failed' };
  pass(121);
  expect(await hiddenTest(failed, 0)).toEqual(bare);
  await expect(failed.call('getSolutions', { params: CLAMP })).rejects.toThrow('forbidden');

  await exam.change({ answersReleased: true });
  expect(await hiddenTest(failed, 0)).toMatchObject({ expected: '5', actual: '9' });
  for (const learner of [failed, absent]) {
    expect(await learner.call('getSolutions', { params: CLAMP })).toMatchObject({
      reference: expect.stringContaining('value > max'),
      hiddenTestFiles: { 'hidden.test.ts': expect.stringContaining('clamp(9, 5)') },
    });
  }
  expect(await hiddenTest(extended, 1)).toEqual(bare);
  await expect(extended.call('getSolutions', { params: CLAMP })).rejects.toThrow('forbidden');
});

test('only its editors release the answers of a public course that was written here', async () => {
  const [author, owner] = [await server.user('instructor'), await server.user('instructor')];
  const theirs = { course: 'theirs', slug: 'clamp' };
  await author.call('pushCourse', {
    query: { slug: theirs.course },
    body: { files: exerciseFiles({}, 'clamp') },
  });
  await publish(author, theirs, {});
  await author.call('changeCourse', { params: theirs, body: { private: false } });
  const released = { answersReleased: true };
  await expect(sampleClass(server, owner, { ...released, exercises: [theirs] })).rejects.toThrow(
    'not-your-answers',
  );
  const { change } = await sampleClass(server, owner, released);
  const exercises = [{ ...theirs, points: 1 }];
  await expect(change({ exercises })).rejects.toThrow('not-your-answers');
  await change({ exercises, answersReleased: false });
  await expect(change(released)).rejects.toThrow('not-your-answers');
  const params = { ...theirs, email: owner.email };
  await author.call('setCourseMember', { params, body: { role: 'editor' } });
  expect(await change(released)).toMatchObject(released);
});
