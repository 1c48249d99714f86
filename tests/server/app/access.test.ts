import { beforeAll, expect, test } from 'vitest';
import {
  fetchArguments,
  type RequestOf,
  type RouteName,
  type Routes,
  routes,
} from '../../../server/contract/index.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { SAMPLE_PLATFORM } from '../../support/lms/world.ts';
import { type Client, createClient, PASSWORD, tokenOf } from '../../support/server-client.ts';
import { CLAMP, RIGHT, useServer } from '../../support/server.ts';

const CALLERS = ['visitor', 'learner', 'outsider', 'editor', 'owner', 'admin'] as const;
type Caller = (typeof CALLERS)[number];

const server = useServer(
  exerciseFiles({ 'exercise.yaml': 'title: Clamp\nxp: 10\nhints: [One, Two]' }, 'basics/clamp'),
);
const clients = {} as Record<Caller, Client>;
const target = { id: '', email: '' };
const submission = { id: '' };
const taught = { class: 0 };
const assignment = { class: 0, assignment: 0 };
const cell = { class: 0, member: 0, exercise: 0 };
const homework = {
  title: 'H',
  opensAt: '2020-01-01T08:00',
  deadline: '2999-01-01T08:00',
  exercises: [CLAMP],
};

const course = { course: CLAMP.course };
const attempt = { params: CLAMP, body: { code: RIGHT } };
const link = { token: 'spent' };
const login = { userCode: 'spent' };
const member = () => ({ ...course, email: target.email });
const roster = () => ({ params: taught, file: new TextEncoder().encode('Name') });
const colleague = () => ({ ...taught, email: target.email });

/**
 * The status that each caller gets, in the order of CALLERS. An outsider is an instructor of other
 * courses. In the class, the editor is an assistant.
 * This is written apart from the contract, so that a wrong rule there is caught here.
 */
const EXPECTED: { [N in RouteName]: [statuses: string, request?: () => RequestOf<Routes[N]>] } = {
  getHealth: ['200 200 200 200 200 200'],
  getDemo: ['200 200 200 200 200 200'],
  getOpenApi: ['200 200 200 200 200 200'],
  getSettings: ['200 200 200 200 200 200'],
  getLeaderboard: ['200 200 200 200 200 200'],
  listCourses: ['200 200 200 200 200 200'],
  getCourse: ['200 200 200 200 200 200', () => ({ params: course })],
  getExercise: ['200 200 200 200 200 200', () => ({ params: CLAMP })],
  getEditorTypes: ['200 200 200 200 200 200', () => ({ params: CLAMP })],
  getExampleTypes: ['200 200 200 200 200 200'],
  runExample: ['200 200 200 200 200 200', () => attempt],
  getLiveModel: ['200 200 200 200 200 200'],
  testLiveModel: ['401 403 403 403 403 409'],
  askAgent: ['401 404 404 404 404 404', () => ({ params: CLAMP, body: { code: '', question: 0 } })],
  getLink: ['410 410 410 410 410 410', () => ({ params: link })],
  resetPassword: [
    '410 410 410 410 410 410',
    () => ({ params: link, body: { password: PASSWORD } }),
  ],
  acceptInvitation: [
    '410 410 410 410 410 410',
    () => ({ params: link, body: { name: 'N', email: 'n@example.test', password: PASSWORD } }),
  ],

  askForReset: ['409 409 409 409 409 409', () => ({ body: target })],
  askForVerification: ['401 409 409 409 409 409'],
  verifyAddress: ['401 410 410 410 410 410', () => ({ params: link })],
  mailClaimLinks: ['401 403 404 409 409 409', () => ({ params: taught, body: {} })],
  sendTestMail: ['401 403 403 403 403 409', () => ({ body: target })],
  listFailedMail: ['401 403 403 403 403 200'],

  getMe: ['401 200 200 200 200 200'],
  openHint: ['200 200 200 200 200 200', () => ({ params: CLAMP })],
  runSolution: ['200 200 200 200 200 200', () => attempt],
  submitSolution: ['401 201 201 201 201 201', () => attempt],
  listDrafts: ['401 200 200 200 200 200', () => ({ params: CLAMP })],
  saveDraft: [
    '401 200 200 200 200 200',
    () => ({ params: CLAMP, body: { writer: 'tab', sequence: 1, code: '' } }),
  ],
  listSubmissions: ['401 200 200 200 200 200', () => ({ params: CLAMP })],
  // Only the learner has passed by then, and no role stands in for a pass.
  getSolutions: ['401 200 403 403 403 403', () => ({ params: CLAMP })],
  getProgress: ['401 200 200 200 200 200'],
  getProfile: ['401 200 200 200 200 200'],
  changeAccount: ['401 200 200 200 200 200', () => ({ body: {} })],
  changePassword: [
    '401 403 403 403 403 403',
    () => ({ body: { password: 'not the password', newPassword: PASSWORD } }),
  ],
  exportAccount: ['401 200 200 200 200 200'],
  deleteAccount: ['401 403 403 403 403 403', () => ({ body: { password: 'not the password' } })],
  getSubmission: ['401 200 404 404 404 404', () => ({ params: submission })],

  getProject: ['200 200 200 200 200 200', () => ({ params: CLAMP })],
  downloadProject: ['200 200 200 200 200 200', () => ({ params: CLAMP })],
  getLearnerPackage: ['200 200 200 200 200 200'],
  startLogin: ['201 201 201 201 201 201', () => ({ body: { name: 'T' } })],
  getLogin: ['401 410 410 410 410 410', () => ({ params: login })],
  answerLogin: ['401 410 410 410 410 410', () => ({ params: login, body: { approve: true } })],
  collectLogin: ['410 410 410 410 410 410', () => ({ params: login, body: { deviceCode: '' } })],
  listApiTokens: ['401 200 200 200 200 200'],
  createApiToken: ['401 201 201 201 201 201', () => ({ body: { name: 'T' } })],
  revokeApiToken: ['401 404 404 404 404 404', () => ({ params: { id: 'none' } })],

  changeCourse: ['401 403 403 200 200 200', () => ({ params: course, body: {} })],
  listCourseMembers: ['401 403 403 200 200 200', () => ({ params: course })],
  setCourseMember: [
    '401 403 403 403 200 200',
    () => ({ params: member(), body: { role: 'learner' } }),
  ],
  removeCourseMember: ['401 403 403 403 200 200', () => ({ params: member() })],

  listClasses: ['401 200 200 200 200 200'],
  createClass: ['401 403 201 201 201 201', () => ({ body: { name: 'C', timeZone: 'UTC' } })],
  copyClass: [
    '401 403 404 403 201 201',
    () => ({ params: taught, body: { name: 'C', startsOn: '2020-01-01' } }),
  ],
  getClass: ['401 200 404 200 200 200', () => ({ params: taught })],
  changeClass: ['401 403 404 403 200 200', () => ({ params: taught, body: {} })],
  deleteClass: ['401 403 404 403 409 409', () => ({ params: taught })],
  listClassMembers: ['401 403 404 200 200 200', () => ({ params: taught })],
  removeClassMember: ['401 403 404 403 404 404', () => ({ params: { ...taught, member: 0 } })],
  listRemovedMembers: ['401 403 404 200 200 200', () => ({ params: taught })],
  restoreMember: ['401 403 404 403 404 404', () => ({ params: { ...taught, member: 0 } })],
  listTwins: ['401 403 404 200 200 200', () => ({ params: taught })],
  previewMerge: ['401 403 404 403 404 404', () => ({ params: cell, query: { other: 0 } })],
  mergeMembers: ['401 403 404 403 404 404', () => ({ params: cell, body: { other: 0 } })],
  listClassStaff: ['401 403 404 200 200 200', () => ({ params: taught })],
  setClassStaff: [
    '401 403 404 403 200 200',
    () => ({ params: colleague(), body: { role: 'assistant' } }),
  ],
  removeClassStaff: ['401 403 404 403 200 200', () => ({ params: colleague() })],
  listAssignments: ['401 403 404 200 200 200', () => ({ params: taught })],
  createAssignment: ['401 403 404 403 201 201', () => ({ params: taught, body: homework })],
  changeAssignment: ['401 403 404 403 200 200', () => ({ params: assignment, body: {} })],
  deleteAssignment: ['401 403 404 403 409 409', () => ({ params: assignment })],
  listExtensions: ['401 403 404 200 200 200', () => ({ params: assignment })],
  setExtensions: [
    '401 403 404 200 200 200',
    () => ({ params: assignment, body: { members: [cell.member] } }),
  ],
  changeExtensions: [
    '401 403 404 200 200 200',
    () => ({ params: assignment, body: { members: [cell.member] } }),
  ],
  startSitting: ['401 400 404 403 403 403', () => ({ params: assignment, body: {} })],
  getSitting: ['401 404 404 403 403 403', () => ({ params: assignment })],
  previewArchiving: ['401 403 404 403 200 200', () => ({ params: taught })],
  listSittings: ['401 403 404 200 200 200', () => ({ params: assignment })],
  addMinutes: ['401 403 404 200 200 200', () => ({ params: assignment, body: { minutes: 1 } })],
  setTimeFactor: ['401 403 404 200 200 200', () => ({ params: cell, body: { timeFactor: 1 } })],
  listCoursework: ['401 200 404 403 403 403', () => ({ params: taught })],
  getGradebook: ['401 403 404 200 200 200', () => ({ params: taught })],
  getInsights: ['401 403 404 200 200 200', () => ({ params: taught })],
  startComparison: ['401 403 404 202 202 202', () => ({ params: assignment })],
  getSimilarity: ['401 403 404 200 200 200', () => ({ params: assignment })],
  getSimilarPair: ['401 403 404 404 404 404', () => ({ params: { ...taught, a: 'a', b: 'b' } })],
  exportAttempts: ['401 403 404 200 200 200', () => ({ params: assignment })],
  getCell: ['401 403 404 200 200 200', () => ({ params: cell })],
  addComment: ['401 403 404 201 201 201', () => ({ params: cell, body: { text: 'T' } })],
  removeComment: ['401 403 404 200 200 200', () => ({ params: { ...cell, comment: 1 } })],
  restoreComment: ['401 403 404 200 200 200', () => ({ params: { ...cell, comment: 1 } })],
  setOverride: [
    '401 403 404 200 200 200',
    () => ({ params: cell, body: { score: 1, reason: 'R' } }),
  ],
  removeOverride: ['401 403 404 200 200 200', () => ({ params: cell })],
  undoOverride: ['401 403 404 200 200 200', () => ({ params: cell })],
  saveRubric: [
    '401 403 404 403 200 200',
    () => ({ params: cell, body: { points: 1, start: 'zero', items: [] } }),
  ],
  removeRubric: ['401 403 404 403 200 200', () => ({ params: cell })],
  getMarkingProgress: ['401 403 404 200 200 200', () => ({ params: assignment })],
  getMarkingSheet: ['401 403 404 200 200 200', () => ({ params: cell })],
  saveMarking: [
    '401 403 404 200 200 200',
    () => ({ params: cell, body: { items: [], adjustment: 0 } }),
  ],
  removeMarking: ['401 403 404 200 200 200', () => ({ params: cell })],
  takeNextWork: ['401 403 404 200 200 200', () => ({ params: cell, body: {} })],
  holdWork: ['401 403 404 200 200 200', () => ({ params: cell, body: {} })],
  sendReply: ['401 201 404 403 403 403', () => ({ params: cell, body: { text: 'T' } })],
  listRequests: ['401 403 404 200 200 200', () => ({ params: taught })],
  closeRequest: ['401 403 404 404 404 404', () => ({ params: { ...cell, comment: 1 } })],
  getClassSubmission: [
    '401 403 404 200 200 200',
    () => ({ params: { ...taught, submission: submission.id } }),
  ],
  getJoinLink: ['410 410 410 410 410 410', () => ({ params: link })],
  joinClass: ['401 410 410 410 410 410', () => ({ params: link })],

  createCourse: ['401 403 201 409 409 409', () => ({ body: { slug: 'new', title: 'New' } })],
  importCourse: [
    '401 403 400 400 400 400',
    () => ({ query: { slug: 'zipped' }, file: new Uint8Array(1) }),
  ],
  pushCourse: [
    '401 403 403 200 200 200',
    () => ({ query: { slug: CLAMP.course }, body: { files: {}, dryRun: true } }),
  ],
  exportCourse: ['401 403 403 200 200 200', () => ({ params: course })],
  reviewExport: ['401 403 403 200 200 200', () => ({ params: course })],
  getOutline: ['401 403 403 200 200 200', () => ({ params: course })],
  saveOutline: [
    '401 403 403 409 409 409',
    () => ({ params: course, body: { revision: '', title: 'T', summary: null, chapters: [] } }),
  ],
  createExercise: [
    '401 403 403 201 409 409',
    () => ({ params: course, body: { slug: 'new', title: 'New', chapter: 'exercises' } }),
  ],
  deleteExercise: ['401 403 403 409 409 409', () => ({ params: CLAMP })],
  restoreExercise: ['401 403 403 404 404 404', () => ({ params: CLAMP })],
  listDeletedExercises: ['401 403 403 200 200 200', () => ({ params: course })],
  listStudioCopies: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  addStudioCopy: [
    '401 403 403 201 201 201',
    () => ({ params: CLAMP, body: { id: 'one', reason: 'conflict', files: {} } }),
  ],
  getStudioDraft: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  saveStudioDraft: ['401 403 403 200 200 200', () => ({ params: CLAMP, body: { changes: [] } })],
  getStudioTypes: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  checkStudioDraft: ['401 403 403 200 200 200', () => ({ params: CLAMP, body: { mutate: false } })],
  reviewPublishing: ['401 403 403 409 409 409', () => ({ params: CLAMP, body: { version: '' } })],
  getPreview: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  askPreview: [
    '401 403 403 404 404 404',
    () => ({ params: CLAMP, body: { code: '', question: 0 } }),
  ],
  runPreview: [
    '401 403 403 200 200 200',
    () => ({ params: CLAMP, body: { code: RIGHT, scope: 'all' } }),
  ],
  publishExercise: ['401 403 403 409 409 409', () => ({ params: CLAMP, body: { version: '' } })],
  listVersions: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  getVersion: ['401 403 403 404 404 404', () => ({ params: { ...CLAMP, version: 'none' } })],
  setCurrentVersion: [
    '401 403 403 200 200 200',
    () => ({ params: CLAMP, body: { version: null } }),
  ],
  listOldTests: ['401 403 404 403 200 200', () => ({ params: taught })],
  getRegrade: ['401 403 403 200 200 200', () => ({ params: CLAMP })],
  startRegrade: ['401 403 403 202 202 202', () => ({ params: CLAMP })],
  applyRegrade: [
    '401 403 403 404 404 404',
    () => ({ params: { ...CLAMP, id: 0 }, body: { allowLosses: false } }),
  ],
  discardRegrade: ['401 403 403 404 404 404', () => ({ params: { ...CLAMP, id: 0 } })],

  previewRoster: ['401 403 404 403 200 200', roster],
  importRoster: ['401 403 404 403 200 200', roster],
  issueClaimLinks: ['401 403 404 201 201 201', () => ({ params: taught, body: { reissue: true } })],
  reissueClaimLink: [
    '401 403 404 403 404 404',
    () => ({ params: { ...taught, member: 0 }, body: { detach: true } }),
  ],
  getClaim: ['410 410 410 410 410 410', () => ({ params: link })],
  claimRow: ['401 410 410 410 410 410', () => ({ params: link })],
  previewExport: ['401 403 404 200 200 200', () => ({ params: taught })],
  exportMarks: ['401 403 404 200 200 200', () => ({ params: taught })],

  listUsers: ['401 403 403 403 403 200'],
  changeUser: ['401 403 403 403 403 200', () => ({ params: target, body: {} })],
  issuePasswordReset: ['401 403 403 403 403 201', () => ({ params: target })],
  issueInvitation: ['401 403 403 403 403 201', () => ({ body: {} })],
  listInvitations: ['401 403 403 403 403 200'],
  cancelInvitation: ['401 403 403 403 403 404', () => ({ params: { id: 'none' } })],
  changeSettings: ['401 403 403 403 403 200', () => ({ body: {} })],
  listAuditEvents: ['401 403 403 403 403 200'],
  getLmsSetup: ['401 403 403 403 403 200'],
  issueLmsRegistration: ['401 403 403 403 403 201'],
  addLmsPlatform: ['401 403 403 403 403 201', () => ({ body: SAMPLE_PLATFORM })],
  changeLmsPlatform: [
    '401 403 403 403 403 200',
    () => ({ params: { platform: 1 }, body: SAMPLE_PLATFORM }),
  ],
  removeLmsPlatform: ['401 403 403 403 403 200', () => ({ params: { platform: 1 } })],
  rotateLmsKey: ['401 403 403 403 403 200'],
  continueLmsLaunch: ['401 410 410 410 410 410', () => ({ params: { launch: 'over' }, body: {} })],
  listLmsIdentities: ['401 200 200 200 200 200'],
  startLmsMove: ['401 409 409 409 409 409'],
  finishLmsMove: ['401 410 410 410 410 410', () => ({ body: { ticket: 'spent' } })],
  // The class has no course in an LMS, which those who may ask are told with a 404.
  getClassLms: ['401 403 404 200 200 200', () => ({ params: taught })],
  syncClassLms: ['401 403 404 404 404 404', () => ({ params: taught })],
  resendLmsMarks: ['401 403 404 404 404 404', () => ({ params: taught, body: assignment })],
  addLmsColumn: ['401 403 404 403 404 404', () => ({ params: taught, body: assignment })],
  unlinkClassLms: ['401 403 404 403 404 404', () => ({ params: taught })],
  getStatus: ['401 403 403 403 403 200'],
  getMetrics: ['401 403 403 403 403 200'],
};

beforeAll(async () => {
  clients.visitor = server.visitor();
  clients.learner = await server.user();
  clients.outsider = await server.user('instructor');
  clients.admin = await server.user('admin');
  for (const role of ['editor', 'owner'] as const) {
    const { email } = (clients[role] = await server.user('instructor'));
    await clients.admin.call('setCourseMember', { params: { ...course, email }, body: { role } });
  }
  Object.assign(target, await server.user());

  const made = await clients.owner.call('createClass', { body: { name: 'C', timeZone: 'UTC' } });
  taught.class = assignment.class = cell.class = made.id;
  const { email } = await clients.editor.call('getMe');
  await clients.owner.call('setClassStaff', {
    params: { ...taught, email },
    body: { role: 'assistant' },
  });
  await clients.learner.call('joinClass', { params: { token: tokenOf(made.joinUrl!) } });
  cell.member = (await clients.owner.call('listClassMembers', { params: taught })).members[0]!.id;
  const set = await clients.owner.call('createAssignment', { params: taught, body: homework });
  assignment.assignment = set.id;
  cell.exercise = set.exercises[0]!.id;
  submission.id = (await clients.learner.call('submitSolution', attempt)).id;
});

const NAMES = Object.keys(routes) as RouteName[];

function argumentsOf(name: RouteName) {
  return fetchArguments(routes[name], (EXPECTED[name][1]?.() ?? {}) as never);
}

async function statusesOf(name: RouteName) {
  const statuses = [];
  for (const caller of CALLERS) {
    statuses.push((await clients[caller].send(...argumentsOf(name))).status);
  }
  return statuses.join(' ');
}

test.each(NAMES)('%s admits the right roles and no others', async (name) => {
  expect(EXPECTED, 'Say in this test who may call the new route').toHaveProperty(name);
  expect(await statusesOf(name)).toBe(EXPECTED[name][0]);
});

test('a token for work reaches no other route, even if its owner is an admin', async () => {
  const { token } = await clients.admin.call('createApiToken', {
    body: { name: 'W', scope: 'work' },
  });
  const script = createClient(server.running.url, { authorization: `Bearer ${token}` });
  const reached = [];
  for (const name of NAMES) {
    const { body } = await script.send(...argumentsOf(name));
    if (!/^This token reaches only|^session-required/.test(body?.detail ?? body?.code))
      reached.push(name);
  }
  expect(reached.sort().join(' ')).toBe(
    'downloadProject getCourse getEditorTypes getExercise getHealth getLearnerPackage getOpenApi ' +
      'getProject getSolutions getSubmission listCourses listCoursework listDrafts listSubmissions ' +
      'openHint runSolution saveDraft submitSolution',
  );
});

test('every route with a body refuses a malformed one as invalid', async () => {
  for (const name of NAMES.filter((name) => 'body' in routes[name])) {
    const [path, init] = argumentsOf(name);
    for (const body of [
      '',
      '{',
      '[]',
      'null',
      '{"code":1,"role":1,"signUp":1,"private":1,"name":1,"title":1,"accessCode":1,"password":1,"language":1,"order":1,"takeOver":1}',
    ]) {
      const headers = body ? init.headers : {};
      const answer = await clients.admin.send(path, { ...init, headers, body });
      expect(answer.body.code, `${name} with ${body}`).toBe('invalid-request');
    }
  }
});

test('a private course is absent from every route, for all but its members', async () => {
  await clients.owner.call('changeClass', { params: taught, body: { archived: true } });
  await clients.owner.call('changeCourse', { params: course, body: { private: true } });
  for (const name of NAMES.filter((name) => routes[name].path.includes(':course'))) {
    const absent = await clients.outsider.send(...argumentsOf(name));
    expect(absent.body, name).toMatchObject({ status: 404, detail: 'There is no such course.' });
  }
  expect(await statusesOf('getExercise')).toBe('404 404 404 200 200 200');
  expect((await clients.visitor.call('listCourses')).courses).toEqual([]);

  const params = { ...course, email: (await clients.learner.call('getMe')).email };
  await expect(
    clients.owner.call('setCourseMember', { params, body: { role: 'editor' } }),
  ).rejects.toThrow('not-an-instructor');
  await clients.owner.call('setCourseMember', { params, body: { role: 'learner' } });
  expect(await statusesOf('getExercise')).toBe('404 200 404 200 200 200');
});

test('an archived course is left to its staff, and learners keep their work and XP', async () => {
  await clients.owner.call('changeCourse', {
    params: course,
    body: { private: false, archived: true },
  });
  expect(await statusesOf('getCourse')).toBe('404 404 404 200 200 200');
  expect(await clients.learner.call('getSubmission', { params: submission })).toMatchObject({
    code: RIGHT,
    xpAwarded: 10,
  });
});

test('an editor who is made a learner stops being staff', async () => {
  const params = await clients.editor.call('getMe');
  await clients.admin.call('changeUser', { params, body: { role: 'learner' } });
  expect(await statusesOf('getCourse')).toBe('404 404 404 404 200 200');
});
