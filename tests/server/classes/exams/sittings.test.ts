import { describe, expect, test } from 'vitest';
import { PASSWORD } from '../../../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, RIGHT } from '../../../support/server.ts';
import { useExamSite } from './exam-site.ts';

const { server, inMinutes, pass, setExam, handedIn } = useExamSite();
const TIMED = { durationMinutes: 60 };
const BROKEN = 'export const clamp = (';
const attempt = { params: CLAMP, body: { code: RIGHT } };

describe('the start', () => {
  test('nothing of the exercise is given before it, and the clock runs from it', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    expect(await ann.work()).toMatchObject({ awaitsStart: true, sitting: null, exercises: [] });
    for (const refused of [
      ann.call('getExercise', { params: CLAMP }),
      ann.call('getEditorTypes', { params: CLAMP }),
      ann.call('getProject', { params: CLAMP }),
      ann.call('downloadProject', { params: CLAMP }),
      ann.call('openHint', { params: CLAMP }),
      ann.call('runSolution', attempt),
      ann.submit(RIGHT),
      ann.save(RIGHT),
    ].map((call) => call.catch((error) => error.message)))
      expect(await refused).toBe('not-started');

    pass(10);
    const sitting = await ann.start();
    expect(sitting).toEqual({ startedAt: inMinutes(0), endsAt: inMinutes(60), msLeft: 3_600_000 });
    pass(20);
    await server.restart();
    expect(await ann.start()).toEqual({ ...sitting, msLeft: 2_400_000 });
    expect((await ann.call('getExercise', { params: CLAMP })).assignment!.deadline).toBe(
      sitting.endsAt,
    );
  });

  test('a late start ends with the window, after which nothing scores or starts', async () => {
    const exam = await setExam({ ...TIMED, latePenaltyPercent: 10 });
    const [ann, bo] = [await exam.join(), await exam.join()];
    pass(100);
    await ann.start();
    expect(await ann.minutesLeft()).toBe(20);
    pass(21);
    await ann.submit(RIGHT);
    expect(await ann.mark()).toMatchObject({ score: null, sentAfterClosing: 1 });
    await expect(bo.start()).rejects.toThrow('not-open');
  });

  test('a private exercise stays unseen by a learner who missed it, until a release', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    const params = { course: CLAMP.course, email: ann.email };
    await exam.owner.call('changeCourse', { params, body: { private: true } });
    await exam.owner.call('setCourseMember', { params, body: { role: 'learner' } });
    const listed = async () => (await ann.call('getCourse', { params })).exerciseCount;
    const status = async () => (await ann.request('getExercise', { params: CLAMP })).status;
    expect([await listed(), await status()]).toEqual([0, 403]);
    pass(121);
    expect([await listed(), await status()]).toEqual([0, 404]);
    await exam.change({ answersReleased: true });
    expect([await listed(), await status()]).toEqual([1, 200]);
    await exam.owner.call('changeCourse', { params, body: { private: false } });
  });

  test('a release to the class shows no title to someone who has yet to sit it', async () => {
    const exam = await setExam({ ...TIMED, resultsReleased: true });
    const ann = await exam.join();
    await exam.owner.call('changeCourse', { params: CLAMP, body: { private: true } });
    await exam.owner.call('changeExtensions', {
      params: exam.ofAssignment,
      body: { members: [ann.member], opensAt: inMinutes(1440), deadline: inMinutes(1560) },
    });
    const read = () => ann.call('getCourse', { params: CLAMP });
    pass(1441);
    await expect(read()).rejects.toThrow('not-found');
    pass(120);
    expect((await read()).exerciseCount).toBe(1);
    await exam.owner.call('changeCourse', { params: CLAMP, body: { private: false } });
  });

  test('guesses at the access code are limited for each learner, and the log never holds it', async () => {
    const exam = await setExam({ accessCode: 'first' });
    await exam.change({ accessCode: 'Érable 7' });
    const [ann, bo] = [await exam.join(), await exam.join()];
    for (const guess of [undefined, 'first', 'a', 'b', 'c'])
      await expect(ann.start(guess)).rejects.toThrow('wrong-access-code');
    await expect(ann.start('Érable 7')).rejects.toThrow('too-many-codes');
    await bo.start(' éRABLE 7 ');
    pass(1);
    await ann.start('Érable 7');
    expect((await ann.start()).endsAt).toBe(exam.assignment.deadline);
    for (const seen of [await ann.work(), await exam.owner.call('listAuditEvents')])
      expect(JSON.stringify(seen)).not.toContain('rable 7');
  });
});

describe('more time', () => {
  test('a time factor lengthens the duration and the window of exams alone', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    await exam.owner.call('setTimeFactor', { params: ann.cell, body: { timeFactor: 1.33 } });
    expect(await ann.work()).toMatchObject({
      durationMinutes: 80,
      deadline: inMinutes(160),
      extended: true,
    });
    pass(70);
    await ann.start();
    expect(await ann.minutesLeft()).toBe(80);
    expect((await ann.call('exportAccount')).classes[0]).toMatchObject({
      timeFactor: 1.33,
      assignments: [{ sitting: { startedAt: inMinutes(0) } }],
    });
    await exam.change({ durationMinutes: null });
    expect((await ann.work()).deadline).toBe(exam.assignment.deadline);
  });

  test('minutes go to one or to all, can be taken back, and show in the live view', async () => {
    const exam = await setExam({ durationMinutes: 120 });
    const [ann, bo, cy] = [await exam.join('A'), await exam.join('B'), await exam.join('C')];
    const add = (minutes: number, members?: number[]) =>
      exam.owner.call('addMinutes', { params: exam.ofAssignment, body: { minutes, members } });
    await Promise.all([ann.start(), bo.start()]);
    pass(30);
    await ann.save(HALF);
    await add(10, [ann.member]);
    await add(10, [ann.member]);
    await add(50);
    await expect(add(-51)).rejects.toThrow('minutes-out-of-range');
    expect((await add(-45)).learners).toMatchObject([
      { sitting: { endsAt: inMinutes(115) }, savedAt: inMinutes(0), extraMinutes: 20 },
      { sitting: { endsAt: inMinutes(95) }, savedAt: null },
      { sitting: null, deadline: inMinutes(95) },
    ]);
    expect((await cy.work()).durationMinutes).toBe(125);
    const { events } = await exam.owner.call('listAuditEvents');
    expect(events.slice(1, 3).map(({ action }) => action)).toEqual([
      'minutes-added-for-all',
      'minutes-added',
    ]);
    pass(120);
    await handedIn();
  });

  test('time that makes late work count is announced first', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    await ann.start();
    pass(65);
    await ann.submit(RIGHT);
    const headers = { 'agreed-marks': 'none' };
    await expect(
      exam.owner.call('addMinutes', { params: exam.ofAssignment, headers, body: { minutes: 10 } }),
    ).rejects.toThrow('marks-would-change');
    await expect(
      exam.owner.call('setTimeFactor', { params: ann.cell, headers, body: { timeFactor: 1.5 } }),
    ).rejects.toThrow('marks-would-change');
  });

  test('a section can sit on another day', async () => {
    const exam = await setExam(TIMED);
    const [ann, bo] = [await exam.join(), await exam.join()];
    await server.db
      .updateTable('classMembers')
      .set({ identifiers: '{"section":"A2, B"}' })
      .where('id', '=', bo.member)
      .execute();
    const grant = (body: object) =>
      exam.owner.call('changeExtensions', {
        params: exam.ofAssignment,
        body: { section: 'B', ...body },
      });
    await expect(grant({ section: 'C' })).rejects.toThrow('not-found');
    await expect(grant({ section: undefined })).rejects.toThrow('invalid-request');
    await expect(grant({ opensAt: inMinutes(1440) })).rejects.toThrow('deadline-too-early');
    await grant({ opensAt: inMinutes(1440), deadline: inMinutes(1560) });
    await ann.start();
    await expect(bo.start()).rejects.toThrow('not-open');
    pass(1440);
    await bo.start();
    await bo.submit(RIGHT);
    expect(await bo.score()).toBe(10);
  });

  test('someone who is given another day sits the exam afresh', async () => {
    const exam = await setExam({ ...TIMED, attemptLimit: 1 });
    const ann = await exam.join();
    await ann.start();
    await ann.submit(RIGHT);
    await ann.save(RIGHT);
    await exam.owner.call('changeExtensions', {
      params: exam.ofAssignment,
      body: { members: [ann.member], opensAt: inMinutes(1440), deadline: inMinutes(1560) },
    });
    pass(1440);
    expect(await ann.work()).toMatchObject({ awaitsStart: true, score: null, exercises: [] });
    await ann.start();
    expect([await ann.minutesLeft(), (await ann.mark()).attemptsLeft]).toEqual([60, 1]);
    pass(61);
    await handedIn();
    expect(await ann.history()).toHaveLength(1);
  });

  test('merged rows keep the later start, the larger factor and the newer draft', async () => {
    const exam = await setExam(TIMED);
    const [ann, twin] = [await exam.join(), await exam.join()];
    await ann.start();
    await ann.save(HALF);
    pass(30);
    await twin.start();
    await twin.save(RIGHT);
    await exam.owner.call('setTimeFactor', { params: twin.cell, body: { timeFactor: 1.5 } });
    await exam.owner.call('mergeMembers', { params: ann.cell, body: { other: twin.member } });
    expect(await ann.minutesLeft()).toBe(90);
    pass(200);
    await handedIn();
    expect(await ann.score()).toBe(10);
  });
});

describe('when time ends', () => {
  test('a draft is handed in if it is news and an attempt is left', async () => {
    const exam = await setExam({ ...TIMED, attemptLimit: 2, results: 'on-release' });
    const steps = {
      'never submitted': ['save', RIGHT],
      'newer draft': ['submit', HALF, 'save', RIGHT],
      'older draft': ['save', RIGHT, 'submit', HALF],
      'same code': ['submit', HALF, 'save', HALF],
      'no attempt left': ['submit', HALF, 'submit', HALF, 'save', RIGHT],
      'half typed': ['submit', RIGHT, 'save', BROKEN],
    };
    const learners = [];
    for (const [name, script] of Object.entries(steps)) {
      const learner = await exam.join(name);
      learners.push(learner);
      await learner.start();
      for (let at = 0; at < script.length; at += 2) {
        pass(1);
        await learner[script[at] as 'save' | 'submit'](script[at + 1]!);
      }
    }
    pass(61);
    await handedIn();
    const outcomes: Record<string, unknown> = {};
    for (const learner of learners) {
      const automatic = (await learner.history()).filter((one) => one.automatic);
      outcomes[learner.name] = [automatic.length, await learner.score()];
      expect((await learner.call('getMe')).xp).toBe(0);
    }
    expect(outcomes).toEqual({
      'never submitted': [1, 10],
      'newer draft': [1, 10],
      'older draft': [0, 5],
      'same code': [0, 5],
      'no attempt left': [0, 5],
      'half typed': [1, 10],
    });
  });

  test('it is handed in once, as it was at the end, though the server was down then', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    const { endsAt } = await ann.start();
    await ann.save(RIGHT);
    await server.running.close();
    pass(600);
    await server.restart();
    await ann.save(HALF);
    await handedIn();
    await server.restart();
    expect(await ann.history()).toMatchObject([
      { receivedAt: endsAt, automatic: true, status: 'passed' },
    ]);
    expect(await ann.mark()).toMatchObject({ score: 10, late: false });
  });

  test('a room too large for one transaction is handed in, except whoever has time left', async () => {
    const exam = await setExam(TIMED);
    const room = [];
    for (let count = 0; count < 53; count++) room.push(await exam.join());
    for (const learner of room) await learner.start().then(() => learner.save(RIGHT));
    await exam.owner.call('setTimeFactor', { params: room[0]!.cell, body: { timeFactor: 2 } });
    const drafts = () => server.db.selectFrom('examDrafts').select('userId').execute();
    pass(61);
    await expect.poll(drafts).toEqual([{ userId: room[0]!.id }]);
    pass(60);
    await handedIn();
    for (const learner of room) expect(await learner.history()).toHaveLength(1);
  });

  test('minutes added after the end bring a second end', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    await ann.start();
    await ann.save(HALF);
    pass(61);
    await handedIn();
    await exam.owner.call('addMinutes', { params: exam.ofAssignment, body: { minutes: 10 } });
    await ann.save(RIGHT);
    pass(10);
    await handedIn();
    expect((await ann.history()).map(({ status }) => status)).toEqual(['passed', 'failed']);
  });

  test('however time is added, it gives back the attempt and takes what was typed meanwhile', async () => {
    const exam = await setExam({ ...TIMED, deadline: inMinutes(60), attemptLimit: 1 });
    const { owner, ofAssignment: params } = exam;
    const learners = [await exam.join(), await exam.join(), await exam.join(), await exam.join()];
    const [ann, bo, cy] = learners;
    for (const learner of learners) await learner.start();
    for (const learner of learners) await learner.save(HALF);
    pass(61);
    await handedIn();
    for (const learner of learners) await learner.save(RIGHT);
    const left = () => Promise.all(learners.map(async (one) => (await one.mark()).attemptsLeft));

    await owner.call('addMinutes', { params, body: { minutes: 10, members: [ann!.member] } });
    await owner.call('setTimeFactor', { params: bo!.cell, body: { timeFactor: 1.2 } });
    await exam.change({ durationMinutes: 70 });
    expect(await left()).toEqual([1, 1, 0, 0]);
    const deadline = inMinutes(9);
    await owner.call('changeExtensions', { params, body: { members: [cy!.member], deadline } });
    expect(await left()).toEqual([1, 1, 1, 0]);
    await exam.change({ deadline });
    expect(await left()).toEqual([1, 1, 1, 1]);
    pass(30);
    await handedIn();
    for (const learner of learners) expect(await learner.score()).toBe(10);
  });

  test('time that is added too late to be used hands in nothing more', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    await ann.start();
    pass(61);
    await ann.save(RIGHT);
    pass(60);
    await exam.owner.call('addMinutes', { params: exam.ofAssignment, body: { minutes: 10 } });
    pass(1);
    await handedIn();
    expect(await ann.history()).toEqual([]);
  });

  test('an old draft is not handed in once the assignment needs no start', async () => {
    const exam = await setExam({ accessCode: 'owl' });
    const ann = await exam.join();
    await ann.start('owl');
    await ann.save(HALF);
    await exam.change({ accessCode: null });
    await ann.save(RIGHT);
    pass(121);
    await handedIn();
    expect(await ann.history()).toEqual([]);
  });

  test('a deleted account leaves no draft to hand in', async () => {
    const exam = await setExam(TIMED);
    const ann = await exam.join();
    await ann.start();
    await ann.save(RIGHT);
    await ann.call('deleteAccount', { body: { password: PASSWORD } });
    expect(await server.db.selectFrom('examDrafts').selectAll().execute()).toEqual([]);
  });
});

test('hints, Try it and earlier work are off by any way in, until the exam is over', async () => {
  const exam = await setExam({
    title: 'Homework',
    deadline: inMinutes(5),
    solutionsReleased: true,
  });
  const ann = await exam.join();
  const earlier = await ann.submit(RIGHT);
  await ann.save(RIGHT);
  await ann.call('openHint', { params: CLAMP });
  pass(10);
  const period = { opensAt: inMinutes(0), deadline: inMinutes(60) };
  const off = { hints: false, tryIt: false, earlierDrafts: false };
  await exam.owner.call('createAssignment', {
    params: exam.params,
    body: { title: 'Exam', exercises: [CLAMP], ...period, ...off },
  });

  const query = { assignment: exam.assignment.id };
  const question = { params: CLAMP, body: { code: RIGHT, question: 0, ...query } };
  expect(await ann.call('getExercise', { params: CLAMP, query })).toMatchObject({
    hints: { opened: [], left: 0 },
    tryIt: null,
  });
  await expect(ann.call('openHint', { params: CLAMP, query })).rejects.toThrow('switched-off');
  await expect(ann.call('askAgent', question)).rejects.toThrow('switched-off');
  await expect(ann.call('getSubmission', { params: earlier })).rejects.toThrow('switched-off');
  await expect(ann.call('getSolutions', { params: CLAMP })).rejects.toThrow('forbidden');
  expect(await ann.save(HALF, 'other')).toEqual({ drafts: [] });
  expect((await ann.call('listDrafts', { params: CLAMP })).drafts).toMatchObject([{ code: HALF }]);
  expect(await ann.call('exportAccount')).toMatchObject({
    drafts: [{ code: HALF }],
    submissions: [],
  });
  expect(await ann.history()).toEqual([]);

  pass(61);
  expect((await ann.call('listDrafts', { params: CLAMP })).drafts).toHaveLength(2);
  expect((await ann.call('getExercise', { params: CLAMP })).hints.opened).toEqual(['One']);
  expect((await ann.call('askAgent', question)).status).toBe('passed');
  expect(await ann.history()).toHaveLength(1);
});
