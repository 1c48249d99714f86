import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { Connection } from '../../../db/connection.ts';
import { readBundle } from '../../../server/content/exercises/versions.ts';
import { recordGrading } from '../../../server/work/submissions/record-grading.ts';
import { DAY_MS, inDays, sampleClass } from '../../support/classes.ts';
import { exerciseFiles, testFile } from '../../support/exercise-files.ts';
import { PASSWORD } from '../../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, RIGHT, useServer } from '../../support/server.ts';
import { publish } from '../../support/studio.ts';

const EXAM = { course: 'exam', slug: 'clamp' };
const FAULT = {
  status: 'internal-error' as const,
  tests: [],
  diagnostics: [],
  output: '',
  durationMs: 0,
};
const weighted =
  'title: Clamp\nxp: 10\nhints: [One, Two]\ntests:\n  lowers a big value: { weight: 3 }';
const files = {
  ...exerciseFiles({ 'exercise.yaml': weighted }, 'basics/clamp'),
  ...exerciseFiles({}, 'exam/clamp'),
  ...exerciseFiles({}, 'exam/secret'),
};
const server = useServer(files);
let owner: Awaited<ReturnType<typeof server.user>>, admin: typeof owner;
const newClass = (rules?: Parameters<typeof sampleClass>[2]) => sampleClass(server, owner, rules);

beforeAll(async () => {
  [owner, admin] = [await server.user('instructor'), await server.user('admin')];
  await admin.call('setCourseMember', {
    params: { ...EXAM, email: owner.email },
    body: { role: 'owner' },
  });
  await owner.call('changeCourse', { params: EXAM, body: { private: true } });
});
afterEach(() => {
  server.clockOffsetMs = 0;
  vi.restoreAllMocks();
});

describe('a class', () => {
  test('is joined once by its current link, and a removed learner returns to their marks', async () => {
    const { params, token, join } = await newClass();
    const learner = await join();
    await learner.submit(RIGHT);
    expect(await learner.call('joinClass', { params: { token } })).toMatchObject({
      learnerCount: 1,
      joinUrl: null,
    });
    await owner.call('removeClassMember', { params: learner.cell });
    await expect(learner.mark()).rejects.toThrow('not-found');
    await expect(learner.call('joinClass', { params: { token } })).rejects.toThrow(
      'removed-from-class',
    );
    await owner.call('restoreMember', { params: learner.cell });
    expect((await learner.mark()).score).toBe(10);

    await owner.call('changeClass', { params, body: { joinLink: 'new' } });
    await expect(join()).rejects.toThrow('link-expired');
  });

  test('can be deleted only while it has no learner and no work', async () => {
    const [idle, worked] = [await newClass(), await newClass()];
    const [first, second] = [await idle.join(), await worked.join()];
    await second.submit(HALF);
    await expect(owner.call('deleteClass', idle)).rejects.toThrow('class-not-empty');
    for (const { cell } of [first, second]) await owner.call('removeClassMember', { params: cell });

    await expect(owner.call('deleteClass', worked)).rejects.toThrow('class-not-empty');
    await owner.call('deleteClass', idle);
    await expect(owner.call('getClass', idle)).rejects.toThrow('not-found');
  });

  test('keeps an owner, who is an instructor', async () => {
    const { params, join } = await newClass();
    const { email } = await join();
    await expect(
      owner.call('removeClassStaff', { params: { ...params, email: owner.email } }),
    ).rejects.toThrow('last-owner');
    await expect(
      owner.call('setClassStaff', { params: { ...params, email }, body: { role: 'owner' } }),
    ).rejects.toThrow('not-an-instructor');
  });

  test('is out of another instructor’s reach, even by its ids under a class of theirs', async () => {
    const ours = await newClass();
    const learner = await ours.join();
    const { id: submission } = await learner.submit(RIGHT);
    const other = await server.user('instructor');
    const theirs = await sampleClass(server, other);
    const { cell } = await theirs.join();

    expect((await other.call('listClasses')).classes.map(({ id }) => id)).toEqual([cell.class]);
    const assignment = { ...ours.ofAssignment, class: cell.class };
    const answers = await Promise.all([
      other.request('getCell', { params: { ...cell, member: learner.member } }),
      other.request('setOverride', {
        params: { ...cell, exercise: learner.cell.exercise },
        body: { score: 0, reason: 'R' },
      }),
      other.request('getClassSubmission', { params: { ...cell, submission } }),
      other.request('changeAssignment', { params: assignment, body: {} }),
      other.request('listExtensions', { params: assignment }),
      other.request('setExtensions', {
        params: theirs.ofAssignment,
        body: { members: [learner.member] },
      }),
      other.request('removeClassMember', { params: { ...cell, member: learner.member } }),
      other.request('changeAssignment', {
        params: theirs.ofAssignment,
        body: { exercises: [EXAM] },
      }),
      other.request('getExercise', { params: CLAMP, query: assignment }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 404));
    expect(
      (await other.call('getGradebook', { params: cell, query: assignment })).assignments,
    ).toEqual([]);
  });
});

describe('attempts', () => {
  test('stay within the limit under parallel submits, and a retry of the last is no new one', async () => {
    const learner = await (await newClass({ attemptLimit: 2 })).join();
    const keys = [...'abcdef'].map((key) => ({ 'idempotency-key': key }));
    const results = await Promise.allSettled(keys.map((key) => learner.submit(HALF, key)));
    const refusals = results.flatMap((one) =>
      one.status === 'rejected' ? [one.reason.message] : [],
    );
    expect(refusals).toEqual(Array(4).fill('no-attempts-left'));

    await learner.submit(HALF, keys[results.findIndex(({ status }) => status === 'fulfilled')]);
    expect(await learner.mark()).toMatchObject({ attemptsSpent: 2, attemptsLeft: 0, score: 0 });
  });

  test('are not spent by a run, a compile error or a fault of the platform', async () => {
    const learner = await (await newClass({ attemptLimit: 1 })).join();
    await learner.call('runSolution', { params: CLAMP, body: { code: HALF } });
    await learner.submit('export const clamp = (');
    vi.spyOn(server.grader, 'grade').mockResolvedValueOnce(FAULT);
    expect((await learner.submit(RIGHT)).verdict?.status).toBe('internal-error');
    await learner.submit(RIGHT);
    expect(await learner.mark()).toMatchObject({ attemptsSpent: 1, score: 10 });
  });

  test('that the platform failed to grade get their mark later, with no new submission', async () => {
    const learner = await (await newClass({ attemptLimit: 1 })).join();
    vi.spyOn(server.grader, 'grade').mockResolvedValueOnce(FAULT);
    await learner.submit(RIGHT);
    expect((await learner.mark()).score).not.toBe(10);

    await server.restart();

    await expect
      .poll(learner.mark, { timeout: 30_000 })
      .toMatchObject({ attemptsSpent: 0, score: 10 });
  });

  test('are never spent by a learner who was shown no assignment', async () => {
    const learner = await (await newClass({ attemptLimit: 1 })).join();
    await expect(
      learner.call('submitSolution', { params: CLAMP, body: { code: HALF, assignment: null } }),
    ).rejects.toThrow('version-outdated');
  });

  test.each([null, 1])(
    'go to the closed assignment that they name, beside an open one with a limit of %s',
    async (attemptLimit) => {
      const { params, join } = await newClass({ attemptLimit });
      const learner = await join();
      const old = { title: 'Old', opensAt: inDays(-9), deadline: inDays(-8), exercises: [CLAMP] };
      const { id: assignment } = await owner.call('createAssignment', { params, body: old });
      const page = await learner.call('getExercise', { params: CLAMP, query: { assignment } });
      expect(page.assignment).toMatchObject({ title: 'Old', state: 'closed' });
      await learner.call('submitSolution', { params: CLAMP, body: { code: RIGHT, assignment } });

      await owner.call('setExtensions', {
        params: { ...params, assignment },
        body: { members: [learner.member], deadline: inDays(0.5) },
      });
      const { assignments } = await learner.call('listCoursework', { params });
      expect(assignments.map(({ score }) => score)).toEqual([10, null]);
    },
  );
});

describe('a score', () => {
  test('is the best since opening, by weight or all or nothing, and follows a regrade', async () => {
    const { join, change } = await newClass({ opensAt: inDays(0.5), scoring: 'weighted' });
    const learner = await join();
    await learner.submit(RIGHT);
    server.clockOffsetMs = 0.6 * DAY_MS;
    const { id, verdict } = await learner.submit(HALF);
    await learner.submit('export const clamp = () => -1;');
    expect(await learner.mark()).toMatchObject({ score: 2.5, passed: false, attemptsSpent: 2 });
    await change({ scoring: 'all-or-nothing' });
    expect((await learner.mark()).score).toBe(0);

    const stored = await server.db
      .selectFrom('submissions')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await recordGrading(server.running.services, stored, {
      ...stored,
      verdict: { ...verdict!, status: 'passed' },
      manifest: (await readBundle(server.db, stored.versionId)).manifest,
    });
    expect(await learner.mark()).toMatchObject({ score: 10, attemptsSpent: 2 });

    await change({ opensAt: inDays(0.7) });
    server.clockOffsetMs = 0.8 * DAY_MS;
    expect(await learner.mark()).toMatchObject({ score: null, attemptsSpent: 0 });
  });

  test('goes by the time of receipt, however late the grading', async () => {
    const learner = await (await newClass()).join();
    const { grade } = server.grader;
    vi.spyOn(server.grader, 'grade').mockImplementationOnce((request) => {
      server.clockOffsetMs = 2 * DAY_MS;
      return grade(request);
    });
    await learner.submit(RIGHT);
    expect(await learner.mark()).toMatchObject({ score: 10, late: false });
  });

  test('of late work follows the penalty, and an extension granted afterwards', async () => {
    const { join, change, ofAssignment: params } = await newClass({ attemptLimit: 1 });
    const [learner, other] = [await join(), await join()];
    server.clockOffsetMs = 2.5 * DAY_MS;
    await Promise.all([learner.submit(RIGHT), other.submit(RIGHT)]);
    expect(await learner.mark()).toMatchObject({ score: null, attemptsSpent: 0 });
    await change({ latePenaltyPercent: 10 });
    expect(await learner.mark()).toMatchObject({ score: 8, late: true, attemptsLeft: 0 });

    const members = [learner.member];
    await owner.call('setExtensions', {
      params,
      body: { members, deadline: inDays(3), extraAttempts: 2 },
    });
    expect(await learner.mark()).toMatchObject({ score: 10, late: false, attemptsLeft: 2 });
    expect((await other.mark()).score).toBe(8);
    await expect(
      owner.call('setExtensions', { params, body: { members, deadline: inDays(0) } }),
    ).rejects.toThrow('deadline-too-early');
    await owner.call('setExtensions', { params, body: { members } });
    expect((await learner.mark()).score).toBe(8);
  });

  test('can be overridden, on the record, and the learner gets comments but not the reason', async () => {
    const learner = await (await newClass()).join();
    const params = learner.cell;
    await owner.call('setOverride', { params, body: { score: 6, reason: 'Oral exam' } });
    await owner.call('addComment', { params, body: { text: 'Mind the bound.' } });
    await learner.submit(RIGHT);
    const mark = await learner.mark();
    expect(mark).toMatchObject({
      score: 6,
      overridden: true,
      comments: [{ text: 'Mind the bound.' }],
    });
    expect(JSON.stringify(mark)).not.toContain('Oral exam');

    await owner.call('removeOverride', { params });
    expect((await admin.call('listAuditEvents')).events.slice(0, 2)).toMatchObject([
      { action: 'override-removed', details: { from: 6, to: 10 } },
      {
        action: 'score-overridden',
        actor: owner.email,
        details: { from: null, to: 6, reason: 'Oral exam' },
      },
    ]);
  });

  test('outlives its learner’s account, and keeps its exercise in the assignment', async () => {
    const { join, params, ofAssignment, change } = await newClass({ scoring: 'weighted' });
    const learner = await join();
    await learner.submit(HALF);
    await learner.call('deleteAccount', { body: { password: PASSWORD } });
    expect((await owner.call('getGradebook', { params })).rows).toMatchObject([
      { member: { name: learner.name, account: 'deleted' }, results: [{ score: 2.5 }] },
    ]);
    await expect(owner.call('deleteAssignment', { params: ofAssignment })).rejects.toThrow(
      'has-marks',
    );
    await expect(change({ exercises: [{ ...EXAM, points: 1 }] })).rejects.toThrow('has-marks');
  });

  test('that is still to come holds back the deletion of its learner’s account', async () => {
    const { join, params } = await newClass();
    const learner = await join();
    const leave = () => learner.call('deleteAccount', { body: { password: PASSWORD } });
    const { grade } = server.grader;
    let answer: unknown;
    vi.spyOn(server.grader, 'grade').mockImplementationOnce(async (request) => {
      answer = await leave().catch(({ message }) => message);
      return grade(request);
    });
    await learner.submit(RIGHT);
    await server.running.services.queue.idle();
    expect(answer).toBe('too-many-waiting');
    await leave();
    expect((await owner.call('getGradebook', { params })).rows[0]!.results[0]!.score).toBe(10);
  });
});

describe('an assigned exercise', () => {
  test('that is private is unseen until it opens, and its solution until the release', async () => {
    const { join, params, change } = await newClass({ opensAt: inDays(0.5), exercises: [EXAM] });
    const [learner, admitted] = [await join(), await join()];
    await owner.call('setCourseMember', {
      params: { ...EXAM, email: admitted.email },
      body: { role: 'learner' },
    });
    for (const { call } of [learner, admitted]) {
      await expect(call('getExercise', { params: EXAM })).rejects.toThrow('not-found');
      expect((await call('listCoursework', { params })).assignments).toMatchObject([
        { state: 'upcoming', exercises: [] },
      ]);
    }
    await expect(learner.submit(RIGHT)).rejects.toThrow('not-found');
    expect(await admitted.call('getCourse', { params: EXAM })).toMatchObject({ exerciseCount: 1 });

    server.clockOffsetMs = 0.6 * DAY_MS;
    expect(await learner.call('getExercise', { params: EXAM })).toMatchObject({
      next: null,
      assignment: { standalone: true },
    });
    await expect(
      learner.call('getExercise', { params: { ...EXAM, slug: 'secret' } }),
    ).rejects.toThrow('not-found');
    await learner.submit(RIGHT);
    expect((await learner.call('getSolutions', { params: EXAM })).reference).toBeNull();
    await change({ solutionsReleased: true });
    expect((await learner.call('getSolutions', { params: EXAM })).reference).toContain('clamp');

    await owner.call('changeClass', { params, body: { archived: true } });
    await expect(learner.submit(RIGHT)).rejects.toThrow('not-found');
  });

  test('keeps its solution from an assistant too, until an owner releases it', async () => {
    const { params, change } = await newClass({ exercises: [EXAM] });
    const { email, call } = await server.user();
    await owner.call('setClassStaff', {
      params: { ...params, email },
      body: { role: 'assistant' },
    });
    await call('submitSolution', { params: EXAM, body: { code: RIGHT } });
    expect((await call('getSolutions', { params: EXAM })).reference).toBeNull();
    await change({ solutionsReleased: true });
    expect((await call('getSolutions', { params: EXAM })).reference).toContain('clamp');
  });

  test('counts for the next assignment due, and not for one that still takes late work', async () => {
    const { join, params } = await newClass();
    const dates = { opensAt: inDays(-9), deadline: inDays(-1) };
    const body = { title: 'Old', ...dates, latePenaltyPercent: 10, exercises: [CLAMP] };
    await owner.call('createAssignment', { params, body });
    const learner = await join();
    await learner.submit(RIGHT);
    const { assignments } = await learner.call('listCoursework', { params });
    expect(assignments.map(({ score }) => score)).toEqual([null, 10]);
  });

  test('is still served by a link to its assignment once that is deleted', async () => {
    const { join, ofAssignment } = await newClass();
    const learner = await join();
    await owner.call('deleteAssignment', { params: ofAssignment });
    const { assignment } = ofAssignment;
    const page = await learner.call('getExercise', { params: CLAMP, query: { assignment } });
    expect(page).toMatchObject({ slug: 'clamp', assignment: null });
    const body = { code: RIGHT, assignment };
    expect((await learner.call('submitSolution', { params: CLAMP, body })).firstPass).toBe(true);
  });

  test('is found, for an autosave, without reading any attempt or override', async () => {
    const learner = await (await newClass({ attemptLimit: 1 })).join();
    using queries = vi.spyOn(Connection.prototype, 'prepare');
    await learner.call('saveDraft', {
      params: CLAMP,
      body: { writer: 'a', sequence: 1, code: '' },
    });
    const read = queries.mock.calls.map(([sql]) => sql).join();
    expect(read).toContain('"extensions"');
    expect(read).not.toMatch(/"attempts"|"overrides"/);
  });

  test('that is unpublished, deleted and archived stays with its class, marks and XP too', async () => {
    const params = { course: 'withdrawn', slug: 'clamp' };
    await server.restart({ ...files, ...exerciseFiles({}, 'withdrawn/clamp') });
    await publish(admin, params, { 'statement.md': 'From the studio' });
    await server.restart();
    const { join } = await sampleClass(server, admin, { exercises: [params], attemptLimit: 2 });
    const [early, late] = [await join(), await join()];
    await early.submit(RIGHT);

    await admin.call('setCurrentVersion', { params, body: { version: null } });
    await expect(server.visitor().call('getExercise', { params })).rejects.toThrow('not-found');
    await admin.call('deleteExercise', { params });
    await admin.call('changeCourse', { params, body: { archived: true } });
    await late.submit(RIGHT);
    for (const learner of [early, late]) {
      expect(await learner.mark()).toMatchObject({ score: 10, attemptsLeft: 1 });
      expect((await learner.call('getMe')).xp).toBe(10);
      expect((await learner.call('getExercise', { params })).solved).toBe(true);
    }
  });

  test('stays at its pinned version, for its class alone, until the owner moves it', async () => {
    const { join, params, change, assignment } = await newClass();
    const learner = await join();
    await server.restart({
      ...files,
      ...exerciseFiles(
        { 'hidden.test.ts': testFile(`test('is lax', () => expect(clamp(2, 5)).toBe(2));`) },
        'basics/clamp',
      ),
    });
    const { version } = await server.visitor().call('getExercise', { params: CLAMP });
    const submitted = await learner.call('submitSolution', {
      params: CLAMP,
      body: { code: HALF, version },
    });
    expect(submitted).toMatchObject({
      version: assignment.exercises[0]!.version,
      verdict: { status: 'failed' },
    });
    expect(
      (await owner.call('listAssignments', { params })).assignments[0]!.exercises[0]!.outdated,
    ).toBe(true);

    await change({ updateVersions: true });
    expect((await learner.submit(HALF)).verdict?.status).toBe('passed');
    await server.restart();
  });
});

test('the staff get a searchable gradebook, hidden tests and insights', async () => {
  const { join, params } = await newClass();
  const [zed, elise] = [
    await join('Sample Zed'),
    await join('Sample Élise'),
    await join('Sample idle'),
  ];
  for (const code of [HALF, HALF, HALF]) await zed.submit(code);
  for (const code of ['(', HALF, RIGHT, HALF]) await elise.submit(code);
  await zed.call('openHint', { params: CLAMP });

  const { rows } = await owner.call('getGradebook', { params });
  expect(rows.map(({ member, score }) => `${member.name} ${score}`)).toEqual([
    'Sample Élise 10',
    'Sample idle null',
    'Sample Zed 0',
  ]);
  expect(
    await owner.call('getGradebook', { params, query: { search: 'ELISE, sample' } }),
  ).toMatchObject({ total: 1, rows: [rows[0]] });

  const submission = (await owner.call('getCell', { params: zed.cell })).attempts[0]!.submission!;
  const revealed = await owner.call('getClassSubmission', { params: { ...params, submission } });
  expect(revealed.verdict?.tests[1]).toMatchObject({ hidden: true, expected: '5', actual: '9' });
  expect(revealed.tests[1]?.source).toContain('clamp(9, 5)');

  expect(await owner.call('getInsights', { params })).toMatchObject({
    learnerCount: 3,
    exercises: [{ tried: 2, passed: 1, hinted: [1, 0] }],
    attemptsToPass: [0, 1, 0, 0, 0],
    failedTests: [{ name: 'lowers a big value', failed: 2, stillFailing: 1 }],
    stuck: [{ member: { name: 'Sample Zed' }, attemptsSpent: 3 }],
  });
  server.clockOffsetMs = 2 * DAY_MS;
  expect((await owner.call('getInsights', { params })).stuck).toEqual([]);
  server.clockOffsetMs = 0;
  await owner.call('changeClass', { params, body: { archived: true } });
  expect((await owner.call('getInsights', { params })).stuck).toEqual([]);
});

test('extra attempts can take a learner past the highest limit', async () => {
  const owner = await server.user('instructor');
  const { join, ofAssignment } = await sampleClass(server, owner, { attemptLimit: 1000 });
  const learner = await join();
  const body = { members: [learner.member], extraAttempts: 1 };
  await owner.call('setExtensions', { params: ofAssignment, body });
  expect((await learner.mark()).attemptsLeft).toBe(1001);
});
