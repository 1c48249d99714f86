import { mapGivingWay } from '../../../db/give-way.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { findClassAs } from '../../classes/access.ts';
import { assignmentsOf } from '../../classes/assignments/assignments-of.ts';
import { markTable, type Result } from '../../classes/assignments/marks.ts';
import { sumOfPoints } from '../../classes/assignments/scoring.ts';
import { membersAwaitingResults } from '../../classes/exams/left-working.ts';
import { membersMatching, membersOf } from '../../classes/members.ts';
import {
  type Assignment,
  awaitsRelease,
  type ClassMember,
  columnsOf,
  type ExportOptions,
  toHundredths,
} from '../../contract/index.ts';
import { headingsOf } from './headings.ts';
import { unsafeMembers } from './lms-identity.ts';

type Score = number | null;

interface Row {
  member: ClassMember;
  /** In the order of the columns. */
  results: { score: Score; exerciseScores: Score[]; rubricScores: Score[] }[];
  total: Score;
}

const NO_RESULT = { score: null, exerciseScores: [], rubricScores: [] };

/** What goes into an export, in any format, and what was asked for but stays out. */
export interface Selection {
  columns: (Assignment & { heading: string; outOf: number })[];
  rows: Row[];
  leftOut: ClassMember[];
  unopened: Assignment[];
  withheld: Assignment[];
}

export async function selectMarks(
  { db, now }: Store,
  actor: Actor,
  classId: number,
  options: ExportOptions,
): Promise<Selection> {
  await findClassAs(db, actor, classId, 'assistant');
  const time = now().toISOString();
  const asked = await assignmentsOf(db, classId, options.assignment);
  const isOne = options.assignment !== undefined;
  if (isOne && asked.length === 0) throw notFound('assignment')();
  // An LMS would show the class an assignment that it isn't meant to know of yet, or its unreleased marks.
  const forLms = options.format === 'csv' || isOne ? [] : asked;
  const unopened = forLms.filter(({ opensAt }) => opensAt > time);
  const withheld = forLms.filter((one) => awaitsRelease(one) && !unopened.includes(one));
  const assignments = asked.filter((one) => !unopened.includes(one) && !withheld.includes(one));

  const everyone = await membersOf(db, classId);
  const unsafe = new Set(await unsafeMembers(everyone, options));
  const wanted = (await membersMatching(everyone, options.search)).filter(
    ({ fromRoster }) => fromRoster || options.learners === 'all',
  );
  const members = wanted.filter((one) => !unsafe.has(one));

  const headings = await headingsOf(db, classId, options.format);
  const { rows } = await markTable(db, assignments, members);
  const awaiting = new Map<number, Set<number>>();
  for (const one of options.format === 'csv' ? [] : assignments)
    if (!awaitsRelease(one)) awaiting.set(one.id, await membersAwaitingResults(db, one, time));
  return {
    columns: assignments.map((one) => ({
      ...one,
      heading: headings.get(one.id) ?? one.title,
      outOf: scaled(one.points, one.points, options) ?? 0,
    })),
    rows: await mapGivingWay(rows, ({ member, results }) => {
      const row = scaleScores(results, assignments, time, options);
      for (const [at, { id }] of assignments.entries())
        if (awaiting.get(id)?.has(member.id)) row.results[at] = NO_RESULT;
      return { member, ...row };
    }),
    leftOut: wanted.filter((one) => unsafe.has(one)),
    unopened,
    withheld,
  };
}

/** The score of each exercise. Work that awaits its verdict is not missing. */
function fillScores({ marks, terms }: Result, time: string, { missing }: ExportOptions): Score[] {
  const since = missing === 'zero' ? terms.opensAt : terms.deadline;
  const isWaiting = marks.some(({ score, attemptsSpent }) => score === null && attemptsSpent > 0);
  const stand = missing !== 'empty' && time > since && !isWaiting ? 0 : null;
  return marks.map(({ score }) => score ?? stand);
}

function scaleScores(
  given: Result[],
  assignments: Assignment[],
  time: string,
  options: ExportOptions,
): Omit<Row, 'member'> {
  const scores = given.map((result) => fillScores(result, time, options));
  const results = assignments.map(({ points, ...assignment }, at) => {
    const [own, columns] = [scores[at] ?? [], columnsOf(assignment)];
    return {
      score: scaled(sumOfPoints(own), points, options),
      exerciseScores: columns.map((one, index) => scaled(own[index] ?? null, one.points, options)),
      rubricScores: columns.map(({ rubric }, index) =>
        scaled(given[at]?.marks[index]?.rubricScore ?? null, rubric && rubric.points, options),
      ),
    };
  });
  const allPoints = sumOfPoints(assignments.map(({ points }) => points));
  return { results, total: scaled(sumOfPoints(scores.flat()), allPoints, options) };
}

function scaled(score: Score, points: Score, { scale }: ExportOptions): Score {
  return scale === 'percent' && score && points ? toHundredths((score / points) * 100) : score;
}
