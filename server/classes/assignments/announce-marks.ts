// No mark moves unannounced. A change is made for real, compared with the marks before it, and rolled
// back unless its author has agreed to that very difference. So a preview can't be wrong or stale.
import { createHash } from 'node:crypto';
import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { Refusal } from '../../base/refusal.ts';
import {
  type Assignment,
  type ClassMember,
  type Column,
  columnsOf,
  type MarkChange,
  UNMARKED,
} from '../../contract/index.ts';
import { membersOf } from '../members.ts';
import { assignmentsOf } from './assignments-of.ts';
import { markTable, type Result } from './marks.ts';

/** The marks that a change can touch. A narrower scope is quicker to read. */
export interface MarkScope {
  class: number;
  assignment?: number;
  members?: number[];
}

/** One learner on one assignment. */
type Entry = Result & { member: ClassMember; assignment: Assignment; columns: Column[] };

/**
 * Runs `change`, and refuses with `marks-would-change` unless `agreed` names what it did to the marks.
 * Call it in a transaction, once the actor is known to be staff. `agreed` is the request's
 * `agreed-marks` header: a program that sends none is not asked.
 */
export async function announceMarks<T>(
  db: Database,
  scope: MarkScope | MarkScope[],
  agreed: string | undefined,
  change: () => Promise<T>,
): Promise<T> {
  if (agreed === undefined) return change();
  const read = async (): Promise<Map<string, Entry>> =>
    new Map((await Promise.all([scope].flat().map((one) => readEntries(db, one)))).flat());
  const before = await read();
  const result = await change();
  const after = await read();

  const keys = new Set([...before.keys(), ...after.keys()]);
  const compared = await mapGivingWay(keys, (key) => compare(before.get(key), after.get(key)));
  const changes = compared.filter((one) => one !== undefined);
  const hash = createHash('sha256');
  await mapGivingWay(changes, (one) => hash.update(JSON.stringify(one)));
  const token = hash.digest('base64url');
  if (changes.length === 0 || token === agreed) return result;
  throw new Refusal('marks-would-change').about({ marks: { token, changes } });
}

async function readEntries(db: Database, scope: MarkScope): Promise<[key: string, Entry][]> {
  const members = await membersOf(db, scope.class, scope.members);
  const assignments = await assignmentsOf(db, scope.class, scope.assignment);
  const { rows } = await markTable(db, assignments, members);
  const described = assignments.map((one) => ({ assignment: one, columns: columnsOf(one) }));
  const entries = await mapGivingWay(rows, ({ member, results }) =>
    described.flatMap((one, index): [string, Entry][] => {
      const result = results[index];
      return result ? [[`${member.id} ${one.assignment.id}`, { ...result, ...one, member }]] : [];
    }),
  );
  return entries.flat();
}

function compare(before: Entry | undefined, after: Entry | undefined): MarkChange | undefined {
  const [from = null, to = null] = [before, after].map(
    (entry) => entry && { score: entry.score, points: entry.assignment.points },
  );
  const exercises = before && after ? compareExercises(before, after) : [];
  const entry = after ?? before;
  if (!entry || (!differ(from, to) && exercises.length === 0)) return undefined;
  const { member, assignment } = entry;
  return {
    member: { id: member.id, name: member.name, email: member.email },
    assignment: { id: assignment.id, title: assignment.title },
    before: from,
    after: to,
    exercises,
  };
}

function compareExercises(before: Entry, after: Entry): MarkChange['exercises'] {
  const earlier = new Map(marksByExercise(before).map(({ id, mark }) => [id, mark]));
  const isLimited = after.terms.attemptLimit !== null;
  return marksByExercise(after).flatMap(({ id, title, mark }) => {
    const was = earlier.get(id);
    if (!was) return [];
    const losesAttempts = isLimited && mark.attemptsSpent > was.attemptsSpent;
    return differ(was, mark) || losesAttempts ? [{ id, title, before: was, after: mark }] : [];
  });
}

type ExerciseChange = MarkChange['exercises'][number];

function marksByExercise({
  columns,
  marks,
}: Entry): (Pick<ExerciseChange, 'id' | 'title'> & { mark: ExerciseChange['after'] })[] {
  return columns.map(({ id, title, points }, index) => {
    const { score, attemptsSpent } = marks[index] ?? UNMARKED;
    return { id, title, mark: { score, points, attemptsSpent } };
  });
}

/** The points are part of a mark, but only for someone who has a score. */
function differ(before: MarkChange['before'], after: MarkChange['after']): boolean {
  const score = before?.score ?? null;
  return score !== (after?.score ?? null) || (score !== null && before?.points !== after?.points);
}
