import type { Response } from 'express';
import { sql } from 'kysely';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { inTransaction } from '../../../server/base/store.ts';
import { rosters } from '../../../server/classes/rosters/claim-by-address.ts';
import { inDays } from '../../support/classes.ts';
import { launch, register, sampleCourse } from '../../support/lms/actions.ts';
import { usePlatform } from '../../support/lms/platform.ts';
import { scoresOf } from '../../support/lms/world.ts';
import { PASSWORD, tokenOf } from '../../support/server-client.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const server = useServer();
const [lms, canvas] = [await usePlatform(), await usePlatform('canvas')];
beforeAll(async () => {
  await register(server, lms);
  await register(server, canvas);
});
afterEach(() => {
  lms.intercept = undefined;
  server.clockOffsetMs = 0;
});

describe.each([lms, canvas])('the roster of $flavour', (lms) => {
  test('comes by pages, and leavers keep their marks for their return', async () => {
    const { course, owner, params, members, sync, join, follow } = await sampleCourse(lms);
    const [leaver, suspended] = [await join(), await join()];
    await leaver.override(7);
    const absent = [1, 2, 3].map(() => course.enrol('learner'));
    for (const role of ['assistant', 'observer'] as const) course.enrol(role);
    const everyone = course.people;
    course.people = everyone.filter((person) => person !== leaver.person);
    suspended.person.isSuspended = true;
    await sync();
    expect(await members()).toMatchObject(
      absent.map(({ name, email }) => ({ name, email, account: 'unclaimed' })),
    );
    await expect(leaver.call('getClass', { params })).rejects.toThrow('not-found');

    course.people = everyone;
    await follow(absent[0]!);
    await sync();
    const { rows } = await owner.call('getGradebook', { params });
    expect(rows.map(({ member, score }) => `${member.account} ${score}`)).toEqual([
      'joined 7',
      'joined null',
      'unclaimed null',
      'unclaimed null',
    ]);
  });
});

test('links in bulk are only for the rows that the LMS has not named', async () => {
  const { course, owner, params, sync } = await sampleCourse(lms);
  course.enrol('learner');
  await sync();
  await server.db
    .insertInto('classMembers')
    .values({ classId: params.class, name: 'Guest', fromRoster: 1 })
    .execute();
  const { bytes } = await owner.request('issueClaimLinks', { params, body: { reissue: false } });
  expect(Buffer.from(bytes).toString().trim().split('\n').slice(1)).toEqual([
    expect.stringContaining('Guest'),
  ]);
});

test('a list that breaks off, or never ends, removes nobody and says why', async () => {
  const { course, owner, params, members, status, sync } = await sampleCourse(lms);
  for (let count = 0; count < 3; count++) course.enrol('learner');
  await sync();
  const failures = {
    '503 Later': (response) => response.status(503).json({ reason: 'Later' }),
    'has no valid members': (response) => response.json({}),
    'has no valid user_id': (response) => response.json({ members: [{ roles: [] }] }),
    'no last page': (response) => response.links({ next: response.req.url }).json({ members: [] }),
    'not one of the platform’s': (response) =>
      response.links({ next: canvas.url }).json({ members: [] }),
  } satisfies Record<string, (response: Response) => unknown>;
  for (const [words, fail] of Object.entries(failures)) {
    lms.intercept = ({ query }, response) => query.from === '2' && fail(response);
    await owner.call('syncClassLms', { params });
    await expect.poll(async () => (await status()).syncError).toContain(words);
    expect(await members()).toHaveLength(3);
  }
});

test('the roster is read each hour, and takes back only what the LMS gave', async () => {
  const { course, instructor, owner, params, members, join, follow, sync } =
    await sampleCourse(lms);
  await follow(course.enrol('assistant'));
  const barred = await join();
  await owner.call('removeClassMember', { params: barred.cell });
  const [guest, helper] = [await server.user(), await server.user()];
  const { joinUrl } = await owner.call('changeClass', { params, body: { joinLink: 'new' } });
  await guest.call('joinClass', { params: { token: tokenOf(joinUrl!) } });
  await owner.call('setClassStaff', {
    params: { ...params, email: helper.email },
    body: { role: 'assistant' },
  });
  await sync();

  course.people = [barred.person];
  await server.db
    .updateTable('ltiCourses')
    .set({ syncedAt: inDays(-61 / 1440) })
    .where('classId', '=', params.class)
    .execute();
  const staff = async () =>
    (await owner.call('listClassStaff', { params })).staff.map(({ email }) => email);
  await expect.poll(staff).toEqual([instructor.email, helper.email]);
  expect(await members()).toMatchObject([{ email: guest.email }]);
});

test('an imported row that nobody holds goes to the learner with its address', async () => {
  const { owner, params, members, join } = await sampleCourse(lms);
  const file = new TextEncoder().encode('Name,Email,ID number\nSample Ann,ann@example.test,42');
  await owner.call('importRoster', { params, file });
  await join({ email: 'ann@example.test' });
  await join({ email: 'ann@example.test' });
  expect((await members()).map(({ identifiers }) => identifiers.idNumber)).toEqual([
    '42',
    undefined,
  ]);
});

test('a launch’s page that was left open brings back neither a role nor a class', async () => {
  const { course, owner, params, assignment, sync } = await sampleCourse(lms);
  const person = course.enrol('instructor');
  const stale = await launch(lms, { course, person });
  course.people = course.people.filter((one) => one !== person);
  await sync();
  expect(await stale.choose({ assignment: assignment.id })).toMatchObject({ reason: 'removed' });

  await owner.call('unlinkClassLms', { params });
  await expect(stale.choose()).rejects.toThrow('launch-expired');
});

test('staff who have left lose their role, even if the LMS no longer opens their account', async () => {
  const { course, instructor, params, follow, sync } = await sampleCourse(lms);
  const assistant = await follow(course.enrol('assistant'));
  const { id } = await assistant.call('getMe');
  // As a password reset does.
  await server.db.deleteFrom('ltiIdentities').where('userId', '=', id).execute();
  course.people = [instructor];
  await sync();
  await expect(assistant.call('getClass', { params })).rejects.toThrow('not-found');
});

test('a move needs a fresh sign-in, and never makes one account of two people', async () => {
  const { join, members } = await sampleCourse(lms);
  const [ann, bo, leftOpen] = [await join(), await join(), await server.user()];
  await expect(bo.call('finishLmsMove', { body: await ann.call('startLmsMove') })).rejects.toThrow(
    'lms-already-linked',
  );
  expect(await members()).toHaveLength(2);

  server.clockOffsetMs = 61 * 60_000;
  const body = await ann.call('startLmsMove');
  await expect(leftOpen.call('finishLmsMove', { body })).rejects.toThrow('sign-in-again');
});

test('signing in to both moves the identity, the classes and the work', async () => {
  const { owner, params, link, join, follow, members } = await sampleCourse(lms);
  const [learner, own] = [await join(), await server.user()];
  const { joinUrl } = await owner.call('changeClass', { params, body: { joinLink: 'new' } });
  await own.call('joinClass', { params: { token: tokenOf(joinUrl!) } });
  const { id: submission } = await learner.submit(RIGHT);
  await learner.call('saveDraft', {
    params: CLAMP,
    body: { writer: 'tab', sequence: 1, code: 'Draft' },
  });

  await expect(own.call('startLmsMove')).rejects.toThrow('cannot-move-account');
  const body = await learner.call('startLmsMove');
  await expect(learner.call('finishLmsMove', { body })).rejects.toThrow('cannot-move-account');
  await own.call('finishLmsMove', { body });
  await expect(owner.call('finishLmsMove', { body })).rejects.toThrow('launch-expired');
  await expect(learner.call('getMe')).rejects.toThrow('sign-in-required');

  const again = await follow(learner.person);
  expect(await again.call('exportAccount')).toMatchObject({
    account: { id: own.id, xp: 10 },
    lmsIdentities: [{ issuer: lms.url, subject: learner.person.id }],
    submissions: [{ id: submission }],
    drafts: [{ code: 'Draft' }],
    classes: [{ assignments: [{ score: 10 }] }],
  });
  expect(await members()).toHaveLength(1);
  await expect.poll(() => scoresOf(link.column, learner.person)).toEqual([10]);
});

test('an instructor’s move takes their class, and a removed learner’s doesn’t let them back in', async () => {
  const { owner, params, join } = await sampleCourse(lms);
  const [learner, own, teacher] = [await join(), await server.user(), await server.user()];
  const { joinUrl } = await owner.call('changeClass', { params, body: { joinLink: 'new' } });
  await own.call('joinClass', { params: { token: tokenOf(joinUrl!) } });
  await owner.call('removeClassMember', { params: learner.cell });
  await own.call('finishLmsMove', { body: await learner.call('startLmsMove') });
  await expect(own.call('getClass', { params })).rejects.toThrow('not-found');

  const late = await owner.call('startLmsMove');
  server.clockOffsetMs = 11 * 60_000;
  await expect(teacher.call('finishLmsMove', { body: late })).rejects.toThrow('launch-expired');
  await teacher.call('finishLmsMove', { body: await owner.call('startLmsMove') });
  expect((await teacher.call('getClass', { params })).role).toBe('owner');
});

test('a password reset closes the LMS’s way in, until its owner links it again', async () => {
  const { join, follow } = await sampleCourse(lms);
  const [learner, own, admin] = [await join(), await server.user(), await server.user('admin')];
  await own.call('finishLmsMove', { body: await learner.call('startLmsMove') });
  const token = tokenOf((await admin.call('issuePasswordReset', { params: own })).url);
  await own.call('resetPassword', { params: { token }, body: { password: PASSWORD } });

  const again = await follow(learner.person);
  expect((await again.call('getMe')).id).not.toBe(own.id);
  expect(await again.choose()).toEqual({ step: 'stop', reason: 'other-account' });
  await own.signIn(own.email);
  await own.call('finishLmsMove', { body: await again.call('startLmsMove') });
  expect(await again.choose({}, own)).toMatchObject({ step: 'open' });
});

test('an address from single sign-on claims an imported row, and never one that the LMS named', async () => {
  const { course, owner, params, members, sync } = await sampleCourse(lms);
  const [listed, imported] = [await server.user(), await server.user()];
  course.enrol('learner', { name: 'Sample Ann', email: listed.email });
  await sync();
  const file = new TextEncoder().encode(`Name,Email\nSample Bo,${imported.email}`);
  await owner.call('importRoster', { params, file });
  for (const user of [listed, imported]) {
    const actor = { ...user, role: 'learner', askedAt: inDays(0) } as const;
    await inTransaction(server.running.services, (store) =>
      rosters.claimByAddress(store, actor, user.email),
    );
  }
  expect((await members()).map(({ account }) => account)).toEqual(['unclaimed', 'joined']);
});

test('deleting an account forgets its identity, and its row keeps the attempts that it spent', async () => {
  const { params, join, follow } = await sampleCourse(lms, { attemptLimit: 1 });
  const learner = await join();
  const { id } = await learner.call('getMe');
  await learner.submit(RIGHT);
  await learner.call('deleteAccount', { body: {} });
  const identities = server.db.selectFrom('ltiIdentities').selectAll();
  expect(await identities.where('subject', '=', learner.person.id).execute()).toEqual([]);

  const again = await follow(learner.person);
  expect((await again.call('getMe')).id).not.toBe(id);
  const { assignments } = await again.call('listCoursework', { params });
  expect(assignments[0]!.exercises).toMatchObject([{ score: 10, attemptsLeft: 0 }]);
});

test('each table that refers to an account is one that a move has reckoned with', async () => {
  const { rows } = await sql<{ name: string }>`select distinct tables.name
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys
    where keys."table" = 'users'`.execute(server.db);
  const moved =
    'allowances awards classMembers classStaff comments drafts examDrafts liveQuestions ltiIdentities openedHints solves standings submissions';
  const barsMoving = 'courseMembers credentials';
  const leftBehind = 'apiTokens holds links ltiRegistrationLinks sessions studioEdits versions';
  expect(rows.map(({ name }) => name).sort()).toEqual(
    `${moved} ${barsMoving} ${leftBehind}`.split(' ').sort(),
  );
});
