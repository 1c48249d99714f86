import type { Request } from 'express';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { inDays } from '../../support/classes.ts';
import { register, sampleCourse } from '../../support/lms/actions.ts';
import { usePlatform } from '../../support/lms/platform.ts';
import { scoresOf } from '../../support/lms/world.ts';
import { tokenOf } from '../../support/server-client.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const server = useServer();
const [lms, canvas] = [await usePlatform(), await usePlatform('canvas')];
const isScore = ({ path }: Request) => path.endsWith('/scores');
beforeAll(async () => {
  await register(server, lms);
  await register(server, canvas);
});
afterEach(async () => {
  Object.assign(lms, { isDown: false, intercept: undefined });
  await server.db.deleteFrom('ltiCourses').execute();
});

describe.each([lms, canvas])('$flavour', (lms) => {
  test('gets each change of a mark, in order, whatever caused it', async () => {
    const { owner, ofAssignment, link, join, marks } = await sampleCourse(lms);
    const [learner, idle] = [await join(), await join()];
    const change = (body: object) => owner.call('changeAssignment', { params: ofAssignment, body });
    const extension = { members: [learner.member], deadline: inDays(1) };
    const steps: [cause: () => Promise<unknown>, score: number | null][] = [
      [() => learner.submit(RIGHT), 10],
      [() => learner.override(12), 12],
      [() => change({ exercises: [{ ...CLAMP, points: 20 }] }), 6],
      [() => owner.call('removeOverride', { params: learner.cell }), 10],
      [() => change({ deadline: inDays(-0.5) }), null],
      [() => owner.call('setExtensions', { params: ofAssignment, body: extension }), 10],
    ];
    const expected: (number | null)[] = [];
    for (const [cause, score] of steps) {
      await cause();
      expected.push(score);
      await expect.poll(() => scoresOf(link.column, learner.person)).toEqual(expected);
    }
    await expect.poll(marks).toMatchObject({ sent: 1, waiting: 0, refused: 0 });
    expect(scoresOf(link.column, idle.person)).toEqual([]);
  });

  test('says why it refuses the mark of a learner who has left, and takes it later', async () => {
    const { course, owner, params, assignment, link, join, marks, sync } = await sampleCourse(lms);
    const [gone, other] = [await join(), await join()];
    await sync();
    const everyone = course.people;
    course.people = everyone.filter((person) => person !== gone.person);
    await Promise.all([gone.override(3), other.override(4)]);
    const reason = expect.stringMatching(/^4\d\d Not a learner of the course$/);
    await expect.poll(marks).toMatchObject({
      sent: 1,
      refused: 1,
      unsent: [{ member: { id: gone.member }, score: 3, reason }],
    });

    course.people = everyone;
    await owner.call('resendLmsMarks', { params, body: { assignment: assignment.id } });
    await expect.poll(marks).toMatchObject({ sent: 2, refused: 0 });
    await owner.call('resendLmsMarks', { params, body: { assignment: assignment.id, all: true } });
    await expect
      .poll(() => [gone, other].map(({ person }) => scoresOf(link.column, person)))
      .toEqual([
        [3, 3],
        [4, 4],
      ]);
  });
});

test('nothing is sent while results are withheld, even on request', async () => {
  const exam = await sampleCourse(lms, { results: 'on-release' });
  const { owner, params, ofAssignment, link } = exam;
  const learner = await exam.join();
  await learner.submit(RIGHT);
  await owner.call('resendLmsMarks', {
    params,
    body: { assignment: exam.assignment.id, all: true },
  });
  // A later mark has arrived, so the exam's has had its turn.
  const later = await sampleCourse(lms);
  await (await later.join()).override(1);
  await expect.poll(later.marks).toMatchObject({ sent: 1 });
  expect(await exam.marks()).toMatchObject({ state: 'withheld', waiting: 0 });
  expect(link.column!.scores.size).toBe(0);

  await owner.call('changeAssignment', { params: ofAssignment, body: { resultsReleased: true } });
  await expect.poll(() => scoresOf(link.column, learner.person)).toEqual([10]);
});

test('the mark of a learner with more time waits for its end, though they sent nothing', async () => {
  const exam = await sampleCourse(lms, { results: 'on-release', resultsReleased: true });
  const [ann, later] = [await exam.join(), await exam.join()];
  const extend = (deadline?: string) =>
    exam.owner.call('setExtensions', {
      params: exam.ofAssignment,
      body: { members: [later.member], deadline },
    });
  await extend(inDays(9));
  await later.override(3);
  await ann.override(4);
  await expect.poll(() => scoresOf(exam.link.column, ann.person)).toEqual([4]);
  await expect.poll(exam.marks).toMatchObject({ sent: 1, waiting: 0 });
  await extend(undefined);
  await expect.poll(() => scoresOf(exam.link.column, later.person)).toEqual([3]);
});

test('a rubric’s marks wait for their release, and so does work that an exam withholds', async () => {
  const [marked, homework, later] = [
    await sampleCourse(lms),
    await sampleCourse(lms),
    await sampleCourse(lms),
  ];
  const [ann, bo] = [await marked.join(), await homework.join()];
  const rubric = { points: 10, start: 'zero' as const, items: [{ id: 'a', text: 'T', points: 4 }] };
  await marked.owner.call('saveRubric', { params: ann.cell, body: rubric });
  await ann.submit(RIGHT);
  await marked.owner.call('saveMarking', {
    params: ann.cell,
    body: { items: ['a'], adjustment: 0 },
  });
  const body = {
    title: 'Exam',
    opensAt: inDays(-1),
    deadline: inDays(2),
    exercises: [CLAMP],
    results: 'on-release' as const,
  };
  const exam = await homework.owner.call('createAssignment', { params: homework.params, body });
  await bo.call('submitSolution', {
    params: CLAMP,
    body: { code: RIGHT, assignment: homework.assignment.id },
  });
  await (await later.join()).override(1);
  await expect.poll(later.marks).toMatchObject({ sent: 1 });
  expect([await marked.marks(), await homework.marks()]).toMatchObject([
    { state: 'withheld', sent: 0, waiting: 0 },
    { state: 'sending', sent: 0, waiting: 0 },
  ]);
  // Without its submission, nothing would say that the mark has to wait.
  await expect(bo.call('deleteAccount', { body: {} })).rejects.toThrow('results-awaited');

  const release = { resultsReleased: true };
  await marked.owner.call('changeAssignment', { params: marked.ofAssignment, body: release });
  await homework.owner.call('changeAssignment', {
    params: { ...homework.params, assignment: exam.id },
    body: release,
  });
  await expect
    .poll(() => [
      scoresOf(marked.link.column, ann.person),
      scoresOf(homework.link.column, bo.person),
    ])
    .toEqual([[7], [10]]);
  await bo.call('deleteAccount', { body: {} });
});

test('a platform that was down gets the last mark, with a new token if it forgot the old', async () => {
  const { link, join, marks } = await sampleCourse(lms);
  const learner = await join();
  await learner.override(1);
  await expect.poll(marks).toMatchObject({ sent: 1 });
  lms.isDown = true;
  for (const score of [2, 3]) await learner.override(score);
  const failing = {
    waiting: 1,
    unsent: [{ score: 3, reason: null }],
    error: expect.stringContaining('did not answer'),
  };
  await expect.poll(marks).toMatchObject(failing);

  lms.tokens.clear();
  lms.isDown = false;
  await server.db
    .updateTable('jobs')
    .set({ dueAt: inDays(0) })
    .execute();
  await expect.poll(() => scoresOf(link.column, learner.person)).toEqual([1, 3]);
});

test('a mark whose answer was lost is replaced, even by the one before it', async () => {
  const { link, join, marks } = await sampleCourse(lms);
  const learner = await join();
  await learner.override(1);
  await expect.poll(marks).toMatchObject({ sent: 1 });
  lms.intercept = (request, response) => {
    if (isScore(request)) response.end = () => response.destroy();
    return false;
  };
  await learner.override(2);
  await expect.poll(marks).toMatchObject({ error: expect.any(String) });
  lms.intercept = undefined;
  await learner.override(1);
  await expect.poll(() => scoresOf(link.column, learner.person).slice(-2)).toEqual([2, 1]);
});

test('a score that clashes with the platform’s own change is sent again a second later', async () => {
  const { link, join } = await sampleCourse(lms);
  const learner = await join();
  lms.intercept = (request, response) => {
    if (!isScore(request)) return false;
    lms.intercept = undefined;
    return response.sendStatus(409);
  };
  await learner.override(5);
  await expect.poll(() => scoresOf(link.column, learner.person)).toEqual([5]);
});

test('marks reach a link that nobody followed, a merged row, and a column added by hand', async () => {
  const { course, owner, params, assignment, link, members, marks, sync } = await sampleCourse(lms);
  const [person, guest] = [course.enrol('learner'), await server.user()];
  const { joinUrl } = await owner.call('changeClass', { params, body: { joinLink: 'new' } });
  await guest.call('joinClass', { params: { token: tokenOf(joinUrl!) } });
  await guest.call('submitSolution', { params: CLAMP, body: { code: RIGHT } });
  await sync();
  expect(await marks()).toMatchObject({ state: 'sending', unknown: 1, waiting: 0 });
  const [one, other] = await members();
  await owner.call('mergeMembers', {
    params: { ...params, member: one!.id },
    body: { other: other!.id },
  });
  await expect.poll(() => scoresOf(link.column, person)).toEqual([10]);

  course.columns = [];
  await owner.call('resendLmsMarks', { params, body: { assignment: assignment.id, all: true } });
  await expect.poll(marks).toMatchObject({ unsent: [{ reason: '404 No such column' }] });
  await sync();
  expect((await marks()).state).toBe('no-column');
  for (let count = 0; count < 2; count++)
    await owner.call('addLmsColumn', { params, body: { assignment: assignment.id } });
  expect(course.columns).toMatchObject([{ label: 'Week 1', scoreMaximum: 10 }]);
  await expect.poll(() => scoresOf(course.columns[0], person)).toEqual([10]);

  await owner.call('unlinkClassLms', { params });
  expect(await owner.call('getClassLms', { params })).toEqual({ course: null });
  expect((await owner.call('getGradebook', { params })).rows).toMatchObject([{ score: 10 }]);
});
