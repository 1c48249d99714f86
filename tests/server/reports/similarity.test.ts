import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { sampleClass } from '../../support/classes.ts';
import { exerciseFiles } from '../../support/exercise-files.ts';
import { DISGUISES, SAMPLE_STARTER, sampleFunction } from '../../support/sample-answers.ts';
import { PASSWORD } from '../../support/server-client.ts';
import { PASSES_VISIBLE_ONLY, useServer } from '../../support/server.ts';

const answer = (seed: number) => SAMPLE_STARTER + sampleFunction(seed);
const server = useServer(
  exerciseFiles({ 'starter.ts': SAMPLE_STARTER, 'solution.ts': answer(99) }, 'basics/clamp'),
);

/** A class in which each learner has submitted this code. */
async function classWith(work: Record<string, string>, given?: Owner) {
  const owner = given ?? (await server.user('instructor'));
  const taught = await sampleClass(server, owner);
  const learners = [];
  for (const [name, code] of Object.entries(work)) {
    const learner = await taught.join(name);
    learners.push({ ...learner, submission: (await learner.submit(code)).id });
  }
  const params = taught.ofAssignment;
  const read = async (by = owner) => (await by.call('getSimilarity', { params })).exercises[0]!;
  async function compare() {
    await owner.call('startComparison', { params });
    await expect.poll(async () => (await read()).job).toBeNull();
    return (await read()).comparison!;
  }
  const names = async () =>
    (await read()).comparison!.pairs.map(({ a, b }) => `${a.learner?.name} ${b.learner?.name}`);
  return { ...taught, owner, learners, read, compare, names };
}
type Owner = Awaited<ReturnType<typeof server.user>>;

test('staff see groups, pairs and their lines, and no mark changes', async () => {
  const { owner, params, compare, read, learners, change } = await classWith({
    Ann: answer(2),
    Bo: DISGUISES.renamed(answer(2)),
    Cy: DISGUISES.restyled(answer(2)),
    Di: answer(3),
    Ed: answer(99),
    Flo: 'function (',
  });
  const marks = await owner.call('exportMarks', { params });
  expect(await read()).toMatchObject({ job: null, comparison: null });
  const found = await compare();
  expect(found).toMatchObject({ answerCount: 5, unparsed: ['Flo'], isTooShort: false });
  expect(found.groups.map((group) => group.map(({ learner }) => learner!.name).sort())).toEqual([
    ['Ann', 'Bo', 'Cy'],
  ]);
  expect(found.pairs.map(({ score }) => score)).toEqual([1, 1, 1, 1]);
  expect(await owner.call('exportMarks', { params })).toBe(marks);

  const pair = { ...params, a: learners[4]!.submission, b: 'reference' };
  expect(await owner.call('getSimilarPair', { params: pair })).toMatchObject({
    a: { learner: { name: 'Ed' } },
    files: { a: { 'solution.ts': answer(99) }, b: { 'solution.ts': answer(99) } },
    // After the starter, and the two lines that everyone's function opens with.
    matches: [{ a: { firstLine: 8 }, b: { firstLine: 8 } }],
  });
  const { email, call } = await server.user();
  await owner.call('setClassStaff', { params: { ...params, email }, body: { role: 'assistant' } });
  expect((await call('getSimilarPair', { params: pair })).files.b).toBeNull();
  await change({ solutionsReleased: true });
  expect((await call('getSimilarPair', { params: pair })).files.b).not.toBeNull();
  const stranger = await classWith({});
  await expect(
    stranger.owner.call('getSimilarPair', { params: { ...pair, ...stranger.params } }),
  ).rejects.toThrow('not-found');

  await learners[3]!.submit(answer(4));
  // It earns no more than their first, which is still the one to compare.
  expect((await read()).comparison!.changedCount).toBe(0);
  expect(await compare()).toMatchObject({ changedCount: 0, pairs: { length: 4 } });
});

test('of equally good attempts the first is compared, but with a rubric the one that is marked', async () => {
  const { owner, learners, compare, read, names } = await classWith({
    Ann: answer(11),
    Bo: answer(12),
  });
  await learners[1]!.submit(answer(11));
  await compare();
  expect(await names()).toEqual([]);
  const body = { points: 2, start: 'full' as const, items: [] };
  await owner.call('saveRubric', { params: learners[1]!.cell, body });
  expect((await read()).comparison!.changedCount).toBe(1);
  expect(await compare()).toMatchObject({ changedCount: 0 });
  expect(await names()).toEqual(['Ann Bo']);
});

test('the owner’s earlier classes are compared, and shown only to their own staff', async () => {
  await classWith({ Stranger: answer(6) });
  const earlier = await classWith({ Old: answer(5), Again: answer(7) });
  const present = await classWith({ Ann: answer(5), Bo: answer(6) }, earlier.owner);
  // Someone who repeats the year may reuse their own work.
  const again = earlier.learners[1]!;
  await again.call('joinClass', { params: { token: present.token } });
  const body = { code: answer(7), assignment: present.assignment.id };
  await again.call('submitSolution', { params: { course: 'basics', slug: 'clamp' }, body });
  expect(await present.compare()).toMatchObject({ answerCount: 3, earlierCount: 2 });
  expect(await present.names()).toEqual(['Ann Old']);

  const assistant = await server.user('instructor');
  await present.owner.call('setClassStaff', {
    params: { ...present.params, email: assistant.email },
    body: { role: 'assistant' },
  });
  const { a, b } = (await present.read(assistant)).comparison!.pairs[0]!;
  expect(b).toMatchObject({ from: 'earlier-class', learner: null });
  const params = { ...present.params, a: a.id, b: b.id };
  expect((await assistant.call('getSimilarPair', { params })).files.b).toBeNull();
  expect((await present.owner.call('getSimilarPair', { params })).files.b).not.toBeNull();
});

test('a removed learner is left out, and a deleted account leaves no pair behind', async () => {
  const work = { Ann: answer(2), Bo: answer(2), Cy: answer(2) };
  const { owner, compare, names, learners, assignment } = await classWith(work);
  await compare();
  await owner.call('removeClassMember', { params: learners[2]!.cell });
  expect(await names()).toEqual(['Ann Bo']);
  await learners[1]!.call('deleteAccount', { body: { password: PASSWORD } });
  const stored = server.db
    .selectFrom('similarPairs')
    .select(['submissionId', 'otherId'])
    .where('assignedExerciseId', '=', assignment.exercises[0]!.id);
  expect(await stored.execute()).toEqual([
    { submissionId: learners[0]!.submission, otherId: learners[2]!.submission },
  ]);
});

test('a comparison waits while grading does, and goes on after a restart', async () => {
  const { owner, ofAssignment, read, names } = await classWith({ Ann: answer(2), Bo: answer(2) });
  const busy = { ...server.grader.status(), waiting: 1 };
  const status = vi.spyOn(server.grader, 'status').mockReturnValue(busy);
  await owner.call('startComparison', { params: ofAssignment });
  await expect.poll(() => status.mock.calls.length).toBeGreaterThan(3);
  await sleep(300);
  expect(await read()).toMatchObject({ job: 'running', comparison: null });
  await server.restart();
  await expect.poll(async () => (await read()).job).toBeNull();
  expect(await names()).toEqual(['Ann Bo']);
});

test('the zip has each learner’s counted attempt, in a folder that no name can escape', async () => {
  const work = { '../Zoé d’Essai': answer(2), Bo: 'function (' };
  const { owner, ofAssignment: params, learners, join } = await classWith(work);
  await join('Absent');
  for (const learner of learners) await learner.submit(PASSES_VISIBLE_ONLY);
  const { bytes } = await owner.request('exportAttempts', { params });
  const { 'info.csv': info, ...files } = unzipSync(bytes);
  const paths = ['Zoé-d-Essai', 'Bo'].map(
    (name, index) => `${name}-${learners[index]!.member}/basics/clamp/solution.ts`,
  );
  expect(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([
    [paths[0], answer(2)],
    [paths[1], PASSES_VISIBLE_ONLY],
  ]);
  expect(parse(strFromU8(info!), { columns: true })).toMatchObject([
    { filename: paths[0], full_name: '../Zoé d’Essai' },
    { filename: paths[1], label: 'clamp' },
  ]);

  const { events } = await (await server.user('admin')).call('listAuditEvents');
  expect(events.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['comparison-started', 'attempts-exported']),
  );
});
