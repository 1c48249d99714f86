import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { columnsOf, rubricScoreOf } from '../../../server/contract/index.ts';
import { inDays } from '../../support/classes.ts';
import { PASSWORD } from '../../support/server-client.ts';
import { CLAMP, PASSES_VISIBLE_ONLY as HALF, RIGHT } from '../../support/server.ts';
import { publish } from '../../support/studio.ts';
import { STYLE, useMarkingSite } from './marking-site.ts';

const { server, setWork, pass } = useMarkingSite();
const ORAL = { extraColumns: [{ title: 'Oral', points: 20 }] };

describe('a rubric', () => {
  test.each([
    ['zero', ['names'], 0.5, 3.5],
    ['zero', ['names', 'short'], 1, 5],
    ['zero', ['gone'], -1, 0],
    ['full', [], 0, 5],
    ['full', [], -0.1 - 0.2, 4.7],
  ] as const)('that starts at %s gives %j and %d as %d', (start, [...items], adjustment, score) => {
    expect(rubricScoreOf({ ...STYLE, start }, { items, adjustment })).toBe(score);
  });

  test('is neither replaced nor marked by from a stale page, and stays while it is in use', async () => {
    const { owner, column: params, join } = await setWork();
    const ann = await join('Ann', RIGHT);
    const { counted } = await ann.read();
    const from = { rubric: STYLE, marking: null, counted };
    const mark = (items: string[]) =>
      owner.call('saveMarking', { params: ann.cell, body: { items, adjustment: 0, from } });
    await expect(mark(['unknown'])).rejects.toThrow('invalid-request');
    await mark(['short']);
    await expect(mark(['names'])).rejects.toThrow('edit-conflict');
    const save = (body: object) =>
      owner.call('saveRubric', { params, body: { ...STYLE, ...body } });
    await expect(save({ from: null })).rejects.toThrow('edit-conflict');
    await expect(save({ items: [STYLE.items[0], STYLE.items[0]] })).rejects.toThrow(
      'invalid-request',
    );
    await expect(owner.call('removeRubric', { params })).rejects.toThrow('rubric-in-use');

    await owner.call('removeMarking', { params: ann.cell });
    await owner.call('removeRubric', { params });
    await expect(ann.give({ adjustment: 1 })).rejects.toThrow('invalid-request');
    expect((await ann.give({})).mark).toMatchObject({ score: 10, rubricScore: null });
    await save({ start: 'full' });
    expect(await ann.read()).toMatchObject({ marking: null, mark: { score: 10 } });
  });

  test('is exported, logged, and copied to the next term with a column that has no exercise', async () => {
    const { owner, params, assignment, join, change } = await setWork(ORAL);
    const ann = await join('Ann', RIGHT);
    const oral = { ...ann.cell, exercise: assignment.extraColumns[0]!.id };
    const unmarked = async (query = {}) =>
      (await owner.call('previewExport', { params, query })).unmarked;
    await ann.give({ items: ['names'] });
    expect(await unmarked()).toEqual(['Week 1']);
    expect(await unmarked({ search: 'someone else' })).toEqual([]);
    await owner.call('saveMarking', { params: oral, body: { items: [], adjustment: 14.5 } });
    expect(await unmarked()).toEqual([]);
    const { events } = await owner.call('listAuditEvents', {});
    expect(events.slice(0, 2)).toMatchObject([
      { action: 'work-marked', details: { exercise: 'Oral', from: null, to: 14.5 } },
      { action: 'work-marked', details: { exercise: 'basics/clamp', from: 10, to: 13 } },
    ]);
    const { text } = await owner.request('exportMarks', { params });
    expect(parse(text, { bom: true, columns: true })).toMatchObject([
      {
        'Week 1: Clamp': '13',
        'Week 1: Clamp (of which rubric)': '3',
        'Week 1: Oral': '14.5',
        Total: '27.5',
      },
    ]);
    await expect(change({ extraColumns: [] })).rejects.toThrow('has-marks');
    await change({ extraColumns: [{ id: oral.exercise, title: 'Viva', points: 12 }] });
    expect(await owner.call('getCell', { params: oral })).toMatchObject({
      column: { title: 'Viva' },
      exercise: null,
      mark: { score: 12 },
    });

    const body = { name: 'Next', startsOn: '2030-01-01' };
    const copy = { class: (await owner.call('copyClass', { params, body })).id };
    const [copied] = (await owner.call('listAssignments', { params: copy })).assignments;
    expect(columnsOf(copied!)).toMatchObject([
      { points: 15, rubric: STYLE },
      { points: 12, title: 'Viva' },
    ]);
    expect((await owner.call('getCell', { params: oral })).marking).not.toBeNull();
    const alone = { params: { ...copy, assignment: copied!.id }, body: { exercises: [] } };
    expect((await owner.call('changeAssignment', alone)).points).toBe(12);
    await expect(
      owner.call('changeAssignment', { ...alone, body: { extraColumns: [] } }),
    ).rejects.toThrow('invalid-request');
    await owner.call('deleteClass', { params: copy });
  });
});

describe('markers', () => {
  test('never get the same work, until one has left it for ten minutes or it is taken over', async () => {
    const { owner, assistant, column: params, join } = await setWork();
    const [ann, bo] = [await join('Ann', RIGHT), await join('Bo', HALF), await join('No work')];
    const next = async (by: typeof owner, body = {}) =>
      (await by.call('takeNextWork', { params, body })).member;
    const both = await Promise.all([next(owner), next(assistant)]);
    expect(both.toSorted()).toEqual([ann.member, bo.member]);
    const [mine, theirs] = both[0] === ann.member ? [ann, bo] : [bo, ann];
    const hold = (by: typeof owner, takeOver = false) =>
      by.call('holdWork', { params: theirs.cell, body: { takeOver } });

    await expect(theirs.give({})).rejects.toThrow('work-held');
    await mine.give({});
    expect(await next(owner)).toBeNull();
    pass(9);
    expect(await hold(assistant)).toEqual({ heldBy: null });
    pass(9);
    expect(await hold(owner)).toEqual({ heldBy: 'Aide' });
    pass(2);
    expect(await next(owner)).toBe(theirs.member);
    expect(await hold(assistant, true)).toEqual({ heldBy: null });
    await expect(theirs.give({})).rejects.toThrow('work-held');
  });

  test('go through one section by name or by number, and never reach their own row', async () => {
    const { owner, params, assignment } = await setWork(ORAL);
    const assistant = await server.user();
    const lines = [...'ABCDEFGHIJ'].map((name, at) => `${name},,${at < 8 ? 'Mon' : 'Tue'}`);
    const roster = ['Name,Email,Section', ...lines, `Aide,${assistant.email},Mon`].join('\n');
    await owner.call('importRoster', { params, file: new TextEncoder().encode(roster) });
    const staff = { ...params, email: assistant.email };
    await owner.call('setClassStaff', { params: staff, body: { role: 'assistant' } });
    const oral = { ...params, exercise: assignment.extraColumns[0]!.id };
    const { rows } = await assistant.call('getMarkingSheet', { params: oral });
    async function skipThrough(section: string, order: 'name' | 'number', count: number) {
      const seen: typeof rows = [];
      while (seen.length < count) {
        const body = { section, order, after: seen.at(-1)?.member };
        const { member } = await assistant.call('takeNextWork', { params: oral, body });
        seen.push(rows.find((row) => row.member === member)!);
      }
      return seen;
    }
    const names = (seen: typeof rows) => seen.map(({ name }) => name).join('');
    expect(names(await skipThrough('Tue', 'name', 3))).toBe('IJI');
    const shuffled = await skipThrough('Mon', 'number', 8);
    expect(shuffled).toEqual(shuffled.toSorted((a, b) => a.number - b.number));
    expect(names(shuffled)).not.toBe('ABCDEFGH');
    expect([...names(shuffled)].sort().join('')).toBe('ABCDEFGH');
    const all = (await owner.call('getMarkingSheet', { params: oral })).rows;
    const own = { ...oral, member: all.find(({ name }) => name === 'Aide')!.member };
    await expect(
      assistant.call('saveMarking', { params: own, body: { items: [], adjustment: 20 } }),
    ).rejects.toThrow('own-marks');
  });

  test('are offered their earlier comments, the commonest first and then the latest', async () => {
    const { owner, column, join } = await setWork();
    const { cell } = await join('Ann', RIGHT);
    for (const text of ['Once', 'Twice', 'Twice', 'Latest'])
      await owner.call('addComment', { params: cell, body: { text, onRelease: true } });
    const { earlierComments } = await owner.call('getMarkingSheet', { params: column });
    expect(earlierComments).toEqual(['Twice', 'Latest', 'Once']);
  });

  test('get work back once another attempt counts, and the marking stands meanwhile', async () => {
    const { owner, ofAssignment, join } = await setWork();
    const ann = await join('Ann', RIGHT);
    const progress = async () =>
      (await owner.call('getMarkingProgress', { params: ofAssignment })).columns[0];
    await ann.give({ items: ['short'] });
    await ann.submit(HALF);
    expect(await progress()).toMatchObject({ marked: 1, left: 0 });
    await ann.submit(`// Tidier\n${RIGHT}`);
    expect(await progress()).toMatchObject({ marked: 0, left: 1 });
    const { attempts, counted, marking, mark } = await ann.read();
    expect([counted, marking!.attempt, mark.score]).toEqual([attempts[0]!.id, attempts[2]!.id, 12]);
    await ann.give({ items: ['names'] });
    expect(await progress()).toMatchObject({ marked: 1, left: 0 });
  });
});

describe('a learner', () => {
  test.each(['at-once', 'on-release'] as const)(
    'whose results come %s sees no marking until the release',
    async (results) => {
      const { owner, params, column, join, change } = await setWork({ results, ...ORAL });
      const ann = await join('Ann', RIGHT);
      const shown = () =>
        Promise.all([
          ann.call('listCoursework', { params }),
          ann.call('getExercise', { params: CLAMP }),
          ann.call('exportAccount'),
        ]);
      const before = await shown();
      await ann.give({ items: ['names'] });
      const place = { submission: ann.submission, path: 'solution.ts', line: 1 };
      const comment = (body: object) =>
        owner.call('addComment', {
          params: ann.cell,
          body: { text: 'Neat', onRelease: true, ...body },
        });
      await comment({ place });
      await expect(comment({ place: { ...place, line: 99 } })).rejects.toThrow('invalid-request');
      await expect(comment({ place: { ...place, path: 'constructor' } })).rejects.toThrow(
        'invalid-request',
      );
      await expect(comment({ place: { ...place, submission: 'x' } })).rejects.toThrow('not-found');
      const sheet = await owner.call('getMarkingSheet', { params: column });
      expect(sheet.earlierComments).toEqual(['Neat']);
      expect(await shown()).toEqual(before);
      expect(JSON.stringify(before)).not.toContain('Clear names');
      await expect(ann.reply('Why?')).rejects.toThrow('cannot-reply');

      await change({ resultsReleased: true });
      const [{ assignments }, page, data] = await shown();
      const marked = { score: 13, points: 15, marking: { items: ['names'], rubric: STYLE } };
      expect(assignments).toMatchObject([
        { points: 35, exercises: [{ ...marked, comments: [{ text: 'Neat', place }] }] },
      ]);
      expect(page.assignment).toMatchObject({ score: 13, points: 15 });
      expect(data.classes[0]!.assignments).toEqual(assignments);
    },
  );

  test('replies and asks for a second look, until the staff answer or the account is deleted', async () => {
    const { owner, assistant, params, join, change } = await setWork({ resultsReleased: true });
    const [ann, bo] = [await join('Ann', RIGHT), await join('Bo')];
    const open = async () =>
      (await assistant.call('listRequests', { params })).requests.map(
        ({ member, comments }) => `${member.name}: ${comments.map(({ kind }) => kind)}`,
      );
    await ann.give({ items: ['names'] });
    const first = await ann.reply('Thanks');
    expect(await ann.reply('Thanks')).toEqual(first);
    await bo.reply('I was ill', true);
    const second = await ann.reply('And the repeats?', true);
    expect(await open()).toEqual(['Ann: reply,second-look', 'Bo: second-look']);

    const body = { text: 'You are welcome', answers: first.id };
    await expect(assistant.call('addComment', { params: bo.cell, body })).rejects.toThrow('found');
    await assistant.call('addComment', { params: ann.cell, body });
    expect(await open()).toEqual(['Bo: second-look', 'Ann: second-look']);
    await assistant.call('removeComment', { params: { ...ann.cell, comment: second.id } });
    await assistant.call('closeRequest', { params: { ...ann.cell, comment: second.id } });
    expect(await open()).toEqual(['Bo: second-look']);
    expect((await ann.mark()).comments.map(({ author }) => author)).toEqual(['Ann', 'Ann', 'Aide']);

    for (let count = 2; count <= 10; count++) await bo.reply(`Message ${count}`);
    await expect(bo.reply('Again')).rejects.toThrow('too-many-replies');
    await change({ opensAt: inDays(2), deadline: inDays(3) });
    await expect(ann.reply('Early')).rejects.toThrow('not-found');
    await change({ opensAt: inDays(-1) });

    const place = { submission: ann.submission, path: 'solution.ts', line: 1 };
    await owner.call('addComment', { params: ann.cell, body: { text: 'Neat', place } });
    await ann.call('deleteAccount', { body: { password: PASSWORD } });
    expect(await ann.read()).toMatchObject({
      mark: { score: 13 },
      comments: [{ text: 'You are welcome' }, { place: { submission: null, line: 1 } }],
    });
  });
});

test('in an exam, markers and the zip get the last submission, even if an earlier one scores the same', async () => {
  const { owner, ofAssignment, join } = await setWork({ results: 'on-release' });
  const ann = await join('Ann', HALF);
  await ann.submit(RIGHT);
  const last = await ann.submit(`// The last\n${HALF}`);
  const { attempts, counted } = await ann.read();
  expect(attempts.find(({ id }) => id === counted)!.submission).toBe(last);
  const { bytes } = await owner.request('exportAttempts', { params: ofAssignment });
  expect(strFromU8(Object.values(unzipSync(bytes))[0]!)).toContain('// The last');
});

test('a marking survives a regrade', async () => {
  const { owner, assignment, join } = await setWork();
  const ann = await join('Ann', HALF);
  expect((await ann.give({ items: ['names'] })).mark.score).toBe(3);
  const params = CLAMP;
  await publish(owner, params, { 'hidden.test.ts': null });
  const { id } = (await owner.call('startRegrade', { params })).regrade!;
  const status = async () => (await owner.call('getRegrade', { params })).regrade!.status;
  await expect.poll(status).toBe('previewed');
  const body = { allowLosses: true, assignments: [assignment.id] };
  await owner.call('applyRegrade', { params: { ...params, id }, body });
  await expect.poll(status).toBe('applied');
  expect((await ann.read()).mark).toMatchObject({ score: 13, rubricScore: 3 });
});
