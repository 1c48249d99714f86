import { slicesOf } from '../../../db/give-way.ts';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { decodeItemIds } from '../../base/stored-json.ts';
import {
  type Assignment,
  type ClassMember,
  type Column,
  columnsOf,
  type Mark,
  type Marking,
  needsStart,
} from '../../contract/index.ts';
import { markOf, sumOfPoints, type Terms } from './scoring.ts';
import { type OwnTerms, type Rules, termsOf } from './terms.ts';

/** Other requests are answered between two slices of a large class. */
const MARKS_AT_ONCE = 2000;

/** One learner on one assignment. */
export interface Result {
  /** The sum of `marks`. Null where none has a score. */
  score: number | null;
  /** In the order of the assignment's columns. */
  marks: Mark[];
  terms: OwnTerms;
}

interface MarkTable {
  assignments: Assignment[];
  /** By name. `results` are in the order of `assignments`. */
  rows: { member: ClassMember; results: Result[] }[];
}

/** The caller has checked who is asking. */
export async function markTable(
  db: Database,
  assignments: Assignment[],
  members: ClassMember[],
): Promise<MarkTable> {
  const rows = members.map((member) => ({ member, results: [] as Result[] }));
  for (const assignment of assignments) {
    const columns = columnsOf(assignment);
    for (const slice of slicesOf(rows, Math.ceil(MARKS_AT_ONCE / (columns.length + 1)))) {
      const memberIds = slice.map(({ member }) => member.id);
      const resultOf = await readResults(db, assignment, memberIds, columns);
      for (const row of slice) row.results.push(resultOf(row.member.id));
    }
  }
  return { assignments, rows };
}

/** `members` and `columns` are JSON lists of ids. */
type Wanted = { members: string; columns: string };

const readExtensions = precompiled((db, wanted: { assignmentId: number; members: string }) =>
  db
    .selectFrom('extensions')
    .selectAll()
    .where('assignmentId', '=', wanted.assignmentId)
    .where('memberId', 'in', listed(wanted.members)),
);

const readClocks = precompiled((db, wanted: { assignmentId: number; members: string }) =>
  db
    .selectFrom('classMembers')
    .leftJoin('sittings', (join) =>
      join.onRef('memberId', '=', 'id').on('assignmentId', '=', wanted.assignmentId),
    )
    .select(['id as memberId', 'timeFactor', 'startedAt'])
    .where('id', 'in', listed(wanted.members)),
);

const readAttempts = precompiled((db, wanted: Wanted) =>
  db
    .selectFrom('attempts')
    .select(['assignedExerciseId', 'memberId', 'receivedAt'])
    .select(['spent', 'practice', 'status', 'passedShare'])
    .where('assignedExerciseId', 'in', listed(wanted.columns))
    .where('memberId', 'in', listed(wanted.members))
    .orderBy('receivedAt')
    .orderBy('id'),
);

const readOverrides = precompiled((db, wanted: Wanted) =>
  db
    .selectFrom('overrides')
    .select(['assignedExerciseId', 'memberId', 'score'])
    .where('assignedExerciseId', 'in', listed(wanted.columns))
    .where('memberId', 'in', listed(wanted.members)),
);

const readMarkings = precompiled((db, wanted: Wanted) =>
  db
    .selectFrom('markings')
    .select(['assignedExerciseId', 'memberId', 'items', 'adjustment'])
    .where('assignedExerciseId', 'in', listed(wanted.columns))
    .where('memberId', 'in', listed(wanted.members)),
);

export function markingOf({ items, adjustment }: { items: string; adjustment: number }): Marking {
  return { items: decodeItemIds(items), adjustment };
}

/** Reads what these members' results come from, and returns a function that works each one out. */
export async function readResults(
  db: Database,
  assignment: Assignment,
  memberIds: number[],
  columns = columnsOf(assignment),
): Promise<(memberId: number) => Result> {
  const termsFor = await readTerms(db, assignment, memberIds);
  const marksOf = await readMarks(db, columns, memberIds);
  return (memberId) => {
    const terms = termsFor(memberId);
    const marks = marksOf(memberId, terms);
    return { score: sumOfPoints(marks.map(({ score }) => score)), marks, terms };
  };
}

/** Returns a function that gives each of these members' terms, with any extension. */
export async function readTerms(
  db: Database,
  assignment: Rules & { id: number },
  memberIds: number[],
): Promise<(memberId: number) => OwnTerms> {
  const wanted = { assignmentId: assignment.id, members: JSON.stringify(memberIds) };
  const extensionsOf = byMember(await readExtensions(db, wanted));
  const clocksOf = byMember(needsStart(assignment) ? await readClocks(db, wanted) : []);
  return (memberId) =>
    termsOf(assignment, { ...extensionsOf(memberId)[0], ...clocksOf(memberId)[0] });
}

async function readMarks(
  db: Database,
  columns: Column[],
  memberIds: number[],
): Promise<(memberId: number, terms: Terms) => Mark[]> {
  const ids = columns.map(({ id }) => id);
  const wanted = { members: JSON.stringify(memberIds), columns: JSON.stringify(ids) };
  const attemptsOf = byMember(await readAttempts(db, wanted));
  const overridesOf = byMember(await readOverrides(db, wanted));
  const markingsOf = byMember(await readMarkings(db, wanted));
  return (memberId, terms) => {
    const attemptsIn = byColumn(attemptsOf(memberId));
    const overridesIn = byColumn(overridesOf(memberId));
    const markingsIn = byColumn(markingsOf(memberId));
    return columns.map(({ id, exercise, rubric }) => {
      const override = overridesIn.get(id)?.[0]?.score;
      const marked = markingsIn.get(id)?.[0];
      const byStaff = { override, rubric, marking: marked && markingOf(marked) };
      return markOf(terms, exercise?.points ?? 0, attemptsIn.get(id) ?? [], byStaff);
    });
  };
}

function byColumn<Row extends { assignedExerciseId: number }>(rows: Row[]): Map<number, Row[]> {
  return Map.groupBy(rows, ({ assignedExerciseId }) => assignedExerciseId);
}

function byMember<Row extends { memberId: number }>(rows: Row[]): (memberId: number) => Row[] {
  const groups = Map.groupBy(rows, ({ memberId }) => memberId);
  return (memberId) => groups.get(memberId) ?? [];
}
