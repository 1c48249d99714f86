import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { levelOf } from '../../../server/reports/progress/read-momentum.ts';
import { insertClass } from '../../support/classes.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { type Client, PASSWORD } from '../../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as WRONG, RIGHT, useServer } from '../../support/server.ts';

const HARD = { course: 'basics', slug: 'hard' };
const server = useServer({
  ...exerciseFiles({}, 'basics/clamp'),
  ...exerciseFiles(
    { 'exercise.yaml': 'title: Hard\nxp: 40\ndifficulty: advanced\nhints: [One]' },
    'basics/hard',
  ),
});

const submit = (client: Client, code = RIGHT, params = CLAMP) =>
  client.call('submitSolution', { params, body: { code } });
const travelTo = (time: string) => (server.clockOffsetMs = Date.parse(time) - Date.now());

async function submitAt(timeZone: string, times: string[]) {
  const learner = await server.user();
  await learner.call('changeAccount', { body: { timeZone } });
  for (const time of times) {
    travelTo(time);
    await submit(learner, WRONG);
  }
  return learner;
}

test.each([
  [
    'a day of 23 hours',
    'Europe/Paris',
    ['03-27T23:50+01:00', '03-28T00:10+01:00', '03-29T00:10+02:00'],
  ],
  [
    'a day of 25 hours',
    'America/Toronto',
    ['11-06T00:10-04:00', '11-07T23:50-05:00', '11-08T00:10-05:00'],
  ],
  [
    'a zone at 45 minutes',
    'Asia/Kathmandu',
    ['05-01T23:58+05:45', '05-02T00:01+05:45', '05-03T23:58+05:45'],
  ],
])('a streak runs through %s', async (_, timeZone, times) => {
  const learner = await submitAt(
    timeZone,
    times.map((time) => `2027-${time}`),
  );
  expect(await learner.call('getProfile')).toMatchObject({
    streak: { current: 3, longest: 3, includesToday: true },
    activity: times.map((time) => ({ day: `2027-${time.slice(0, 5)}`, submissions: 1 })),
  });
});

test('a streak lasts until a whole day is missed, in the zone now stored', async () => {
  const learner = await submitAt('Asia/Tokyo', ['2027-06-01T14:00Z', '2027-06-01T16:00Z']);
  const streak = async () => (await learner.call('getProgress')).streak;
  travelTo('2027-06-03T23:55+09:00');
  expect(await streak()).toEqual({ current: 2, longest: 2, includesToday: false });
  travelTo('2027-06-04T00:05+09:00');
  expect(await streak()).toEqual({ current: 0, longest: 2, includesToday: false });
  await learner.call('changeAccount', { body: { timeZone: 'UTC' } });
  expect((await streak()).longest).toBe(1);
});

test('an account refuses an unknown zone, a blank name and a change of role', async () => {
  const learner = await server.user();
  for (const body of [{ timeZone: 'Mars/Olympus' }, { name: ' ' }, { role: 'admin' } as object]) {
    await expect(learner.call('changeAccount', { body })).rejects.toThrow('invalid-request');
  }
});

test('a level starts exactly at its XP', () => {
  expect([0, 49, 50, 149, 150, 2250].map((xp) => levelOf(xp).number)).toEqual([1, 1, 2, 2, 3, 10]);
  expect(levelOf(160)).toEqual({ number: 3, fromXp: 150, nextXp: 300 });
});

test('the home page resumes the last exercise worked on, then one that is unsolved', async () => {
  const learner = await server.user();
  const progress = () => learner.call('getProgress');
  expect(await progress()).toMatchObject({
    resume: { slug: 'clamp', workedOnAt: null },
    started: [],
  });
  await learner.call('saveDraft', { params: HARD, body: { writer: 'a', sequence: 1, code: '' } });
  expect(await progress()).toMatchObject({ resume: { slug: 'hard' }, started: [HARD] });
  await submit(learner, RIGHT, HARD);
  expect(await progress()).toMatchObject({ resume: { slug: 'clamp' }, started: [] });
  await submit(learner);
  expect((await progress()).resume).toBeNull();
});

test('badges follow what came before each pass', async () => {
  const badges = async (client: Client) =>
    Object.fromEntries(
      (await client.call('getProfile')).badges.map((b) => [b.id, `${b.count}/${b.goal}`]),
    );
  const [alone, helped] = [await server.user(), await server.user()];
  await submit(alone, RIGHT, HARD);
  await alone.call('openHint', { params: HARD });
  await submit(alone, WRONG, HARD);
  expect(await badges(alone)).toMatchObject({
    'first-try': '1/5',
    comeback: '0/1',
    unaided: '1/1',
    course: '1/2',
  });

  await helped.call('openHint', { params: HARD });
  for (const code of [WRONG, WRONG, WRONG, RIGHT]) await submit(helped, code, HARD);
  await submit(helped);
  expect(await badges(helped)).toMatchObject({
    'first-try': '1/5',
    comeback: '1/1',
    unaided: '0/1',
    chapter: '2/2',
  });
});

test('the history lists only your own submissions, newest first, by page', async () => {
  const learner = await server.user();
  for (const code of ['const =', WRONG, RIGHT]) await submit(learner, code);
  const query = { limit: 2, offset: 1 };
  expect(await learner.call('listSubmissions', { params: CLAMP, query })).toMatchObject({
    submissions: [{ status: 'failed' }, { status: 'compile-error' }],
    total: 3,
  });
});

test('the reference comes after a pass, unless an assignment holds it back', async () => {
  const learner = await server.user();
  const solutions = () => learner.call('getSolutions', { params: CLAMP });
  await submit(learner, WRONG);
  await expect(solutions()).rejects.toThrow('forbidden');
  await submit(learner);
  expect(await solutions()).toMatchObject({
    own: RIGHT,
    reference: exerciseFiles()['solution.ts'],
  });

  await assignClamp(await insertClass(server.db, [learner]));
  expect(await solutions()).toEqual({
    own: RIGHT,
    ownFiles: { 'solution.ts': RIGHT },
    reference: null,
    referenceFiles: null,
    hiddenTestFiles: {},
  });
  await server.db.updateTable('assignments').set({ solutionsReleased: 1 }).execute();
  expect((await solutions()).reference).toContain('value > max');
});

test('an export has your own work, and nothing of a hidden test but its name and status', async () => {
  const learner = await server.user();
  await submit(learner, WRONG);
  await submit(learner);
  await learner.call('openHint', { params: CLAMP });
  await learner.call('saveDraft', { params: HARD, body: { writer: 'a', sequence: 1, code: '//' } });
  await assignClamp(await insertClass(server.db, [learner]));
  const data = await learner.call('exportAccount');
  expect(data).toMatchObject({
    account: { email: learner.email, xp: 10 },
    drafts: [{ ...HARD, code: '//' }],
    submissions: [{ ...CLAMP, code: WRONG }, { code: RIGHT }],
    awards: [{ ...CLAMP, xp: 10 }],
    openedHints: [CLAMP],
    classes: [
      { knownAs: { name: 'Roster name' }, assignments: [{ points: 10, exercises: [CLAMP] }] },
    ],
  });
  expect(data.submissions[0]!.verdict!.tests.filter(({ hidden }) => hidden)).toEqual([
    { name: 'lowers a big value', hidden: true, status: 'failed' },
  ]);
});

test('deleting an account takes its work and its rank, and leaves its class its marks', async () => {
  const learner = await server.user('learner', 'Leaving');
  const classId = await insertClass(server.db, [learner]);
  const member = server.db.selectFrom('classMembers').selectAll().where('classId', '=', classId);
  const { id: submissionId, receivedAt } = await submit(learner);
  await learner.call('saveDraft', { params: HARD, body: { writer: 'a', sequence: 1, code: '' } });
  const cell = {
    assignedExerciseId: await assignClamp(classId),
    memberId: (await member.executeTakeFirstOrThrow()).id,
  };
  await server.db
    .insertInto('attempts')
    .values({ ...cell, submissionId, receivedAt })
    .execute();

  await learner.call('deleteAccount', { body: { password: PASSWORD } });
  await expect(learner.call('getMe')).rejects.toThrow('sign-in-required');
  for (const table of ['drafts', 'submissions', 'awards', 'standings', 'credentials'] as const) {
    expect(
      await server.db.selectFrom(table).select('userId').where('userId', '=', learner.id).execute(),
    ).toEqual([]);
  }
  expect(await member.execute()).toMatchObject([{ name: 'Roster name', userId: null }]);
  expect(await server.db.selectFrom('attempts').selectAll().execute()).toMatchObject([cell]);
  expect((await learner.signUp('Back', learner.email)).status).toBe(200);
});

test('an account is deleted though some of its practice earns XP meanwhile', async () => {
  const [learner, other] = [await server.user(), await server.user()];
  const { id } = await other.call('submitSolution', { params: CLAMP, body: { code: WRONG } });
  const all = server.db.selectFrom('submissions').selectAll();
  const own = all.where('userId', '=', learner.id);
  const graded = {
    ...(await all.where('id', '=', id).executeTakeFirstOrThrow()),
    userId: learner.id,
  };
  const copies = Array.from({ length: 101 }, (_, at) => ({ ...graded, id: `${id}-${at}` }));
  await server.db.insertInto('submissions').values(copies).execute();
  // As a regrade would, between one batch and the next.
  await sql`create trigger awardsTheLast after delete on submissions
    when (select count(*) from submissions where userId = old.userId) = 1 begin
      insert into awards (userId, exerciseId, submissionId, xp, awardedAt)
      select userId, exerciseId, id, 10, receivedAt from submissions where userId = old.userId;
    end`.execute(server.db);
  const { status } = await learner.request('deleteAccount', { body: { password: PASSWORD } });
  await sql`drop trigger awardsTheLast`.execute(server.db);
  expect([status, await own.execute()]).toEqual([200, []]);
});

test('deletion needs the password, limits guesses, and spares the last admin', async () => {
  const admin = await server.user('admin');
  const remove = (password: string) => admin.call('deleteAccount', { body: { password } });
  await expect(remove(PASSWORD)).rejects.toThrow('last-admin');
  for (let n = 0; n < 5; n++) await expect(remove('a guess')).rejects.toThrow('wrong-password');
  server.clockOffsetMs -= 30_000;
  await expect(remove(PASSWORD)).rejects.toThrow('too-many-attempts');
  expect((await admin.call('getMe')).role).toBe('admin');
});

test('the home page resumes a private exercise only while an assignment gives it', async () => {
  const learner = await server.user();
  const classId = await insertClass(server.db, [learner]);
  await assignClamp(classId);
  await server.db.updateTable('courses').set({ private: 1 }).execute();
  await learner.call('saveDraft', { params: CLAMP, body: { writer: 'a', sequence: 1, code: '' } });
  expect((await learner.call('getProgress')).resume).toMatchObject({ title: 'Clamp' });
  await server.db.updateTable('classMembers').set({ removed: 1 }).execute();
  expect((await learner.call('getProgress')).resume).toBeNull();
});

/** Returns the id of the assigned exercise. */
async function assignClamp(classId: number) {
  const { db } = server;
  const exercise = await db
    .selectFrom('exercises')
    .selectAll()
    .where('slug', '=', 'clamp')
    .executeTakeFirstOrThrow();
  const { id: assignmentId } = await db
    .insertInto('assignments')
    .values({
      classId,
      title: 'Sample',
      opensAt: '2020-01-01T00:00:00.000Z',
      deadline: '2040-01-01T00:00:00.000Z',
      scoring: 'weighted',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { id } = await db
    .insertInto('assignedExercises')
    .values({
      assignmentId,
      exerciseId: exercise.id,
      versionId: exercise.versionId!,
      position: 0,
      points: 10,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
