// 100,000 marks, as many learners with few exercises and as few with the most that an assignment takes.
import * as contract from '../../../server/contract/index.ts';
import { publish } from '../../support/studio.ts';
import { type MarkedClass, markedClass } from './marked-class.ts';
import type { Group, Site } from './run-group.ts';
import { prose, upTo } from './samples.ts';

const routes = {
  ...contract.assignmentRoutes,
  ...contract.courseworkRoutes,
  ...contract.extensionRoutes,
  ...contract.exportRoutes,
  ...contract.gradebookRoutes,
  ...contract.markingRoutes,
  ...contract.sittingRoutes,
};
/** As a page sends it. */
const headers = { 'agreed-marks': 'none' };
const WOULD_CHANGE = { code: 'marks-would-change' };

export const longClass: Group = {
  routes: { ...routes, ...contract.regradeRoutes, ...contract.similarityRoutes },
  async run(site) {
    const sample = await markedClass(site, site.size(10_000), 10, '10,000 learners, 10 exercises');
    for (const part of [read, mark, extend, compare, regrade, sit]) await part(sample, site);
  },
};

export const wideClass: Group = {
  routes,
  async run(site) {
    const sample = await markedClass(site, 500, site.size(200), '500 learners, 200 exercises');
    for (const part of [read, mark, extend, sit]) await part(sample, site);
  },
};

async function read({ owner, learner, params, input }: MarkedClass) {
  const { measure, measureEach } = owner;
  await measure('getGradebook', { params, query: { limit: 500 } }, input);
  await measure('getGradebook', { params, query: { search: 'learner 9' } }, `${input}, a search`);
  await measureEach(
    ['listAssignments', 'getInsights', 'getCell', 'getClassSubmission'],
    params,
    input,
  );
  await measureEach(['exportMarks', 'previewExport'], params, input);
  await measure('exportMarks', { params, query: { format: 'canvas' } }, `${input}, for Canvas`);
  await measure('getLeaderboard', { query: { class: params.class } }, input);
  await learner.measureEach(['listCoursework', 'getExercise', 'exportAccount'], params, input);
  await measure('copyClass', { params, body: { name: 'Next', startsOn: '2030-01-01' } }, input);
}

async function mark({ owner, learner, params, input, sql }: MarkedClass) {
  const { measure, measureEach } = owner;
  const text = prose(10);
  const items = upTo(50).map((n) => ({ id: `i${n}`, text: text.slice(0, 500), points: 1 }));
  const rubric = { points: 50, start: 'zero' as const, items };
  await measure('saveRubric', { params, headers, body: rubric }, input, WOULD_CHANGE);
  await measure('saveRubric', { params, body: rubric }, `${input}, agreed`);
  await measure('removeRubric', { params, headers }, input, WOULD_CHANGE);
  await measure('takeNextWork', { params, body: {} }, input);
  await measure('holdWork', { params, body: { takeOver: true } }, input);
  const marking = { items: items.map(({ id }) => id), adjustment: 1 };
  await measure('saveMarking', { params, body: marking }, input);
  await measure('removeMarking', { params }, input);
  await measure('setOverride', { params, body: { score: 1, reason: text } }, input);
  await measureEach(['undoOverride', 'removeOverride'], params, input);
  const { comments } = await measure('addComment', { params, body: { text } }, input);
  await measureEach(
    ['removeComment', 'restoreComment'],
    { ...params, comment: comments[0]!.id },
    input,
  );
  const reply = await learner.measure('sendReply', { params, body: { text } }, input);

  sql.exec(`update assignedExercises set rubric = '${JSON.stringify(rubric)}';
    insert into markings select ${params.exercise}, id, null, '${JSON.stringify(marking.items)}', 0, '', joinedAt
    from classMembers;
    insert into comments (assignedExerciseId, memberId, text, author, createdAt, kind, open, onRelease)
    select ${params.exercise}, id, printf('%d %.500c', id, 'c'), name, joinedAt, column1, column2, 1 - column2
    from classMembers, (values ('comment', 0), ('reply', 1))`);
  const marked = `${input}, all marked and asking`;
  await measureEach(['getMarkingSheet', 'getMarkingProgress', 'listRequests'], params, marked);
  await measure('closeRequest', { params: { ...params, comment: reply.id } }, marked);
}

async function extend({ owner, params, input, members, exercises }: MarkedClass) {
  const { measure } = owner;
  await measure('setExtensions', { params, headers, body: { members, extraAttempts: 1 } }, input);
  await measure(
    'changeExtensions',
    { params, headers, body: { members, extraAttempts: 2 } },
    input,
  );
  await measure('listExtensions', { params }, input);
  const words = { members: Array(members.length * 4).fill('') };
  await measure('setExtensions', { params, body: words }, `${input}, as words`, {
    code: 'invalid-request',
  });

  const body = { exercises: exercises.map((one) => ({ ...one, points: 20 })) };
  const preview = await measure(
    'changeAssignment',
    { params, headers, body },
    `${input}, new points`,
    WOULD_CHANGE,
  );
  const agreed = { 'agreed-marks': (preview as contract.Particulars).marks!.token };
  await measure('changeAssignment', { params, headers: agreed, body }, 'the same, agreed');
  await measure('deleteAssignment', { params }, input, { code: 'has-marks' });
}

async function compare({ owner, params, input, sql }: MarkedClass, site: Site) {
  const { measure } = owner;
  await measure('exportAttempts', { params }, input);
  await measure('startComparison', { params }, input);
  await site.measureJob('similarity', input, () => owner.request('startComparison', { params }));
  // Comparing is a helper's work, which `bench:similarity` measures. This is what it would leave.
  sql.exec(`delete from jobs where kind = 'similarity';
    update attempts set practice = 1 where assignedExerciseId = ${params.exercise} and memberId > 2`);
  await owner.call('startComparison', { params });
  await site.finishJobs('similarity');
  sql.exec(`update attempts set practice = 0;
    insert into similarPairs select assignedExerciseId, submissionId, 'sample-' || (memberId - column1), 0.9, '[]'
    from attempts, (values (1), (2), (3)) where submissionId is not null and memberId > column1`);
  await measure('getSimilarity', { params }, `${input}, all alike`);
  await measure('getSimilarPair', { params: { ...params, a: 'sample-3', b: 'sample-2' } }, input);
}

async function regrade({ owner, params, input, sql }: MarkedClass, { measureJob }: Site) {
  const { measure, measureEach } = owner;
  await publish(owner, params, { 'exercise.yaml': 'title: Clamp\nxp: 10\ntypecheck: strict\n' });
  await measure('listOldTests', { params }, input);
  const start = async () => {
    const { id } = (await measure('startRegrade', { params }, input)).regrade!;
    await measureJob('regrade', `${input}, previewing`);
    sql.exec(`delete from jobs where kind = 'regrade'; update regrades set status = 'previewed';
      update regradeItems set state = 'graded', effect = 'loss', oldScore = 1, newScore = 0,
        oldPassed = 1, newPassed = 0,
        verdict = (select json_set(verdict, '$.status', 'failed') from gradings limit 1)`);
    return { ...params, id };
  };
  await measureEach(['getRegrade', 'discardRegrade'], await start(), `${input}, all losing`);
  const body = { allowLosses: true, assignments: [params.assignment] };
  const request = { params: await start(), body };
  await measure('applyRegrade', { ...request, headers }, input, WOULD_CHANGE);
  await measure('applyRegrade', request, `${input}, agreed`);
  await measureJob('regrade', `${input}, applying`);
  sql.exec(`delete from jobs where kind = 'regrade'`);
}

async function sit(sample: MarkedClass, { measureJob }: Site) {
  const { owner, learner, params, input, members, sql } = sample;
  const { measure } = owner;
  const addJob = (kind: contract.JobKind) => () =>
    sql.exec(
      `replace into jobs (kind, subject, dueAt) values ('${kind}', '${params.assignment}', '')`,
    );
  const exam = { durationMinutes: 60, results: 'on-release' as const };
  await measure('changeAssignment', { params, body: exam }, `${input}, made an exam`);
  await learner.measure('startSitting', { params, body: {} }, input);
  await learner.measure('getSitting', { params }, input);
  sql.exec(`insert or ignore into sittings (assignmentId, memberId, startedAt)
    select ${params.assignment}, id, strftime('%Y-%m-%dT%H:%M:%fZ') from classMembers;
    update submissions set withheldBy = ${params.assignment}`);
  await measure('listSittings', { params }, input);
  await measure('previewArchiving', { params }, input);
  await measure('addMinutes', { params, headers, body: { minutes: 5 } }, input);
  await measure(
    'addMinutes',
    { params, headers, body: { minutes: 5, members } },
    `${input}, by name`,
  );
  await measure('setTimeFactor', { params, headers, body: { timeFactor: 2 } }, input);
  await measure(
    'changeAssignment',
    { params, body: { resultsReleased: true } },
    `${input}, released`,
  );
  await measureJob('results-notice', input, addJob('results-notice'));

  sql.exec(`insert into examDrafts (assignedExerciseId, userId, savedAt, code)
    select assigned.id, userId, '2021-01-01T09:00:00.000Z', '' from assignedExercises as assigned, classMembers
    where exerciseId is not null`);
  await measureJob('exam-drafts', `${input}, all at work`, addJob('exam-drafts'));
  sql.exec(`update sittings set startedAt = '2021-01-01T08:30:00.000Z'`);
  await measureJob('exam-drafts', `${input}, all out of time`, addJob('exam-drafts'));
}
