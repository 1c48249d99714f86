// One learner sends the largest answers, until their storage is full, and then reads it all back.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../grader/package-path.ts';
import * as contract from '../../../server/contract/index.ts';
import { PASSWORD } from '../../support/server-client.ts';
import type { Group } from './run-group.ts';
import { counter, DISPATCHER, manyFiles, prose, upTo } from './samples.ts';

const padded = (slug: string, kB: number) => {
  const solution = readFileSync(packagePath(`exercises/${DISPATCHER.course}/${slug}/solution.ts`));
  return { code: `${solution}// ${prose(kB)}` };
};

export const learner: Group = {
  routes: {
    ...contract.submissionRoutes,
    ...contract.draftRoutes,
    ...contract.exampleRoutes,
    ...contract.exerciseRoutes,
    ...contract.tryItRoutes,
    ...contract.progressRoutes,
    ...contract.projectRoutes,
    ...contract.ownAccountRoutes,
  },
  async run({ user, size, sql }) {
    const { id: userId, call, measure, measureEach } = await user('learner');
    const params = DISPATCHER;
    const [body, tooLarge] = [padded(params.slug, 250), padded(params.slug, 1990)];
    const passed = { verdict: { status: 'passed' } };
    const invalid = { code: 'invalid-request' };

    await measure('runSolution', { params, body }, '250 kB', passed);
    const { id } = await measure(
      'submitSolution',
      { params, body },
      '100 of 250 kB',
      passed,
      size(100),
    );
    const unread = { verdict: { status: 'too-large' } };
    await measure(
      'submitSolution',
      { params, body: tooLarge },
      '300 of 1.99 MB',
      unread,
      size(300),
    );
    for (const [input, files, intended] of [
      ['120,000 files', manyFiles(size(120_000)), invalid],
      ['24,000 files', manyFiles(size(24_000)), invalid],
      ['8,000 files that are numbers', manyFiles(size(8000), 0), invalid],
      ['a list of 600,000', Array(size(600_000)).fill({}) as never, invalid],
      ['1,000 files', manyFiles(size(1000)), { verdict: {} }],
    ] as const) {
      await measure('submitSolution', { params, body: { files } }, input, intended);
    }
    await measure('runExample', { params, body: { code: `// ${prose(250)}` } }, '250 kB');
    await measure('getExampleTypes', { query: { library: 'langchain' } }, 'LangChain');
    const langchain = { ...params, slug: 'langgraph-react' };
    await measureEach(['getExercise', 'getEditorTypes', 'openHint'], langchain, 'LangChain');
    await measureEach(['getProject', 'downloadProject'], langchain, 'LangChain');

    const agent = { ...params, slug: 'agent-loop' };
    for (const question of [0, prose(2)]) {
      const asking = { params: agent, body: { ...padded(agent.slug, 250), question } };
      const input = `250 kB, ${question ? 'live' : 'scripted'}`;
      await measure('askAgent', asking, input, { status: 'passed' });
    }
    await measureEach(['getLiveModel', 'getLearnerPackage'], {}, 'no input');
    await (
      await user('admin')
    ).measure('testLiveModel', {}, 'no input', { outcome: 'no-tool-call' });

    const files = manyFiles(48, prose(5));
    const draft = (n: number) => ({
      params,
      body: { files, writer: `w${n}`, sequence: 1, setAside: n % 2 ? null : ('reset' as const) },
    });
    for (const n of upTo(size(40))) await call('saveDraft', draft(n));
    await measure('saveDraft', draft(41), 'beside 40 of 250 kB');
    await measure('listDrafts', { params }, '40 of 250 kB');

    sql.exec(`${counter(size(50_000))}
      insert into submissions (id, userId, exerciseId, versionId, gradingId, receivedAt, code)
      select 'sample-' || n, userId, exerciseId, versionId, gradingId,
        strftime('%Y-%m-%dT%H:%M:%fZ', 'now', (-n * 10) || ' minutes'), printf('//%.800c', 'c')
      from counter, submissions where id = '${id}';
      insert into gradings (submissionId, versionId, status, gradedAt, verdict)
      select own.id, own.versionId, status, gradedAt, verdict
      from submissions as own join gradings on gradings.id = gradingId where own.id like 'sample-%';
      update submissions set gradingId = (select id from gradings where submissionId = submissions.id);
      update submissions set receivedAt = '2020-01-01T08:00:00.000Z' where id in (select submissionId from awards);
      update allowances set bytes = 1e9 where userId = '${userId}'`);
    const full = 'with 50,000 submissions';
    await measure('submitSolution', { params, body }, full, { code: 'storage-full' });
    await measure('getSubmission', { params: { id } }, '250 kB', passed);
    await measure('listSubmissions', { params, query: { limit: 100 } }, full);
    await measureEach(['getExercise', 'getSolutions', 'getProject'], params, full);
    await measureEach(['listCourses', 'getProgress', 'getProfile', 'exportAccount'], {}, full);
    sql.exec('update allowances set bytes = 0');
    await measure('changeAccount', { body: { timeZone: 'Europe/Paris' } }, full);
    await measure('getProfile', {}, `${full}, in Paris`);
    await measure('deleteAccount', { body: { password: PASSWORD } }, full);
  },
};
