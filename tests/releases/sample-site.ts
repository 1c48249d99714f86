// Dumps made from this site are kept for ever, and data.test.ts knows its people and their marks.
// Add to it freely, but change nothing that is here.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RunningServer, startServer } from '../../server/app/start-server.ts';
import { createLog } from '../../server/base/log.ts';
import type { Store } from '../../server/base/store.ts';
import { recordMail } from '../../server/identity/mail/queue-mail.ts';
import { reserveQuestion, spendQuestion } from '../../server/work/try-it/daily-cap.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { writeFiles } from '../support/folders.ts';
import { SAMPLE_PLATFORM } from '../support/lms/world.ts';
import { type Client, createClient, PASSWORD, tokenOf } from '../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY, RIGHT } from '../support/server.ts';
import { edit, publish } from '../support/studio.ts';
import { linkSampleClass } from './sample-lms.ts';

export const PEOPLE = {
  teacher: { name: 'Sample teacher', email: 'teacher@example.test' },
  solver: { name: 'Sample solver', email: 'solver@example.test' },
  trier: { name: 'Sample O’Learner, élève', email: 'trier@example.test' },
  pending: { name: 'Sample latecomer', email: 'pending@example.test' },
};

export const REVISED = { course: 'written-here', slug: 'revised' };

export function startSampleServer(data: string) {
  const exercises = join(data, 'exercises');
  writeFiles(exercises, exerciseFiles({}, 'basics/clamp'));
  const log = createLog('error', 'text', process.stderr);
  return startServer({ port: 0, host: '127.0.0.1', data, exercises, workers: 1, log });
}

/** A term in miniature, made through the API so that its rows are what a real site has. */
export async function fillSampleSite({ url, setupUrl, services }: RunningServer) {
  const teacher = createClient(url);
  const body = { ...PEOPLE.teacher, password: PASSWORD };
  await teacher.call('acceptInvitation', { params: { token: tokenOf(setupUrl!) }, body });
  await teacher.signIn(body.email);
  await teacher.call('issueInvitation', { body: { role: 'instructor' } });
  await recordMail(services, { kind: 'password-reset', address: 'nobody@example.test' }, 'dropped');
  await teacher.call('createApiToken', { body: { name: 'Sample script' } });
  await teacher.call('addLmsPlatform', { body: SAMPLE_PLATFORM });
  const { joinUrl, assignment } = await openClass(teacher);

  async function enrol({ name, email }: typeof PEOPLE.solver) {
    const learner = createClient(url);
    const { id } = (await learner.signUp(name, email)).body.user;
    await learner.call('joinClass', { params: { token: tokenOf(joinUrl) } });
    const submit = (code: string, params = CLAMP) =>
      learner.call('submitSolution', { params, body: { code } });
    return { ...learner, id, submit };
  }
  const solver = await enrol(PEOPLE.solver);
  await solver.call('openHint', { params: CLAMP });
  const draft = { writer: 'tab', sequence: 1, code: RIGHT };
  await solver.call('saveDraft', { params: CLAMP, body: draft });
  for (const code of ['export const', PASSES_VISIBLE_ONLY, RIGHT]) await solver.submit(code);
  await spendQuestion(services, await reserveQuestion(services, solver.id, 1), 120);

  const trier = await enrol(PEOPLE.trier);
  await trier.submit(`// l'idée\nconsole.log('✓');\n${PASSES_VISIBLE_ONLY}`);
  await services.queue.idle();
  await mark(teacher, assignment);
  await compare(teacher, services, assignment);
  await reviseExercise(teacher, async (params) => {
    await trier.submit(PASSES_VISIBLE_ONLY, params);
    await services.queue.idle();
  });

  await sitExam(teacher, createClient(url));
  await services.queue.idle();
  await linkSampleClass(teacher, services);
  await teacher.call('pushCourse', {
    query: { slug: 'pushed' },
    body: { files: exerciseFiles({}, 'clamp') },
  });

  // As a kill would leave it: stored, and not graded.
  const pending = await enrol(PEOPLE.pending);
  services.queue.stop();
  await pending.submit(RIGHT);
}

async function openClass(teacher: Client) {
  const body = { name: 'Sample class', timeZone: 'Europe/Paris' };
  const { id, joinUrl } = await teacher.call('createClass', { body });
  const params = { class: id };
  const file = new TextEncoder().encode('name,email\nSample absentee,absent@example.test\n');
  await teacher.call('importRoster', { params, file });
  await teacher.call('issueClaimLinks', { params, body: { reissue: false } });
  const dates = { opensAt: '2020-01-06T09:00', deadline: '2099-01-06T09:00' };
  const assignment = await teacher.call('createAssignment', {
    params,
    body: { title: 'Sample assignment', ...dates, exercises: [CLAMP] },
  });
  return { joinUrl: joinUrl!, assignment: { ...assignment, class: id } };
}

/** In a class of its own: a clock that still runs, with a withheld result and a draft to hand in. */
async function sitExam(teacher: Client, learner: Client) {
  const made = await teacher.call('createClass', {
    body: { name: 'Sample hall', timeZone: 'UTC' },
  });
  const rules = { results: 'on-release', accessCode: 'maple' } as const;
  const dates = { opensAt: '2020-01-06T09:00', deadline: '2099-01-06T09:00' };
  const { id } = await teacher.call('createAssignment', {
    params: { class: made.id },
    body: { title: 'Sample exam', ...dates, ...rules, exercises: [CLAMP] },
  });
  await learner.signUp('Sample sitter', 'sitter@example.test');
  await learner.call('joinClass', { params: { token: tokenOf(made.joinUrl!) } });
  await learner.call('startSitting', { params: { class: made.id, assignment: id }, body: rules });
  await learner.call('submitSolution', { params: CLAMP, body: { code: PASSES_VISIBLE_ONLY } });
  await learner.call('saveDraft', {
    params: CLAMP,
    body: { writer: 'tab', sequence: 1, code: RIGHT },
  });
}

type SampleAssignment = Awaited<ReturnType<typeof openClass>>['assignment'];

async function mark(teacher: Client, assignment: SampleAssignment) {
  const taught = { class: assignment.class };
  const { members } = await teacher.call('listClassMembers', { params: taught });
  const member = members.find(({ name }) => name === PEOPLE.trier.name)!.id;
  const params = { ...taught, member, exercise: assignment.exercises[0]!.id };
  await teacher.call('addComment', { params, body: { text: 'A sample comment.' } });
  await teacher.call('setOverride', { params, body: { score: 7.5, reason: 'A sample reason.' } });
  const rubric = {
    points: 2,
    start: 'full' as const,
    items: [{ id: 'a', text: 'A sample item', points: -1 }],
  };
  await teacher.call('saveRubric', { params, body: rubric });
  await teacher.call('holdWork', { params, body: {} });
  await teacher.call('saveMarking', { params, body: { items: ['a'], adjustment: 0.5 } });
  await teacher.call('changeAssignment', {
    params: { ...taught, assignment: assignment.id },
    body: { extraColumns: [{ title: 'Sample oral', points: 5 }] },
  });
  await teacher.call('setExtensions', {
    params: { ...taught, assignment: assignment.id },
    body: { members: [member], deadline: '2099-02-06T09:00' },
  });
}

async function compare(teacher: Client, { db }: Store, assignment: SampleAssignment) {
  const params = { class: assignment.class, assignment: assignment.id };
  await teacher.call('startComparison', { params });
  while ((await teacher.call('getSimilarity', { params })).exercises[0]!.job) await sleep(20);
  // These answers are too short for it to find a pair.
  const { id } = await db.selectFrom('submissions').select('id').executeTakeFirstOrThrow();
  const pair = { submissionId: id, otherId: null, score: 0.5, matches: '[]' };
  await db
    .insertInto('similarPairs')
    .values({ ...pair, assignedExerciseId: assignment.exercises[0]!.id })
    .execute();
}

/** Tests that were too weak are mended, and a regrade takes back the XP that they gave. */
async function reviseExercise(teacher: Client, solve: (params: typeof CLAMP) => Promise<void>) {
  const params = REVISED;
  await teacher.call('createCourse', { body: { slug: params.course, title: 'Sample course' } });
  await teacher.call('changeCourse', { params, body: { private: false } });
  const { chapters } = await teacher.call('getOutline', { params });
  const body = { slug: params.slug, title: 'Sample exercise', chapter: chapters[0]!.slug };
  await teacher.call('createExercise', { params, body });
  const { files } = await teacher.call('getStudioDraft', { params });
  const cleared = Object.fromEntries(Object.keys(files).map((path) => [path, null]));
  await publish(teacher, params, { ...cleared, ...exerciseFiles({ 'hidden.test.ts': undefined }) });
  await solve(params);
  await publish(teacher, params, exerciseFiles());

  const { id } = (await teacher.call('startRegrade', { params })).regrade!;
  const reach = async (status: string) => {
    while ((await teacher.call('getRegrade', { params })).regrade!.status !== status)
      await sleep(20);
  };
  await reach('previewed');
  await teacher.call('applyRegrade', { params: { ...params, id }, body: { allowLosses: true } });
  await reach('applied');
  await edit(teacher, params, { 'statement.md': 'A sample change, not published yet.\n' });
  const setAside = { 'statement.md': 'A sample text, set aside.\n' };
  await teacher.call('addStudioCopy', {
    params,
    body: { id: 'one', reason: 'conflict', files: setAside },
  });
}
