import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { decodeRubric } from '../../base/stored-json.ts';
import {
  type LearnerTerms,
  type Mark,
  type Marking,
  type Rubric,
  toHundredths,
} from '../../contract/index.ts';
import { IS_WITHHELD } from '../exams/withheld.ts';
import { markingOf } from './marks.ts';
import { attemptsLeft, markOf } from './scoring.ts';

/** `memberId` is null for staff, who have no marks. */
type Key = { assignedExerciseId: number; memberId: number | null };

interface OwnMark extends Mark {
  attemptsLeft: number | null;
  /** Those of the tests and of the rubric together. */
  points: number;
  rubricPoints: number | null;
  marking: (Marking & { rubric: Rubric }) | null;
}

const attemptsAt = precompiled((db, { assignedExerciseId, memberId }: Key) =>
  db
    .selectFrom('attempts')
    .leftJoin('submissions', 'submissions.id', 'submissionId')
    .select(['attempts.receivedAt', 'spent', 'practice', 'status', 'passedShare'])
    .select(IS_WITHHELD.as('withheld'))
    .where('assignedExerciseId', '=', assignedExerciseId)
    .where('memberId', '=', memberId)
    .orderBy('attempts.receivedAt')
    .orderBy('attempts.id'),
);

const cellAt = precompiled((db, { assignedExerciseId, memberId }: Key) =>
  db
    .selectFrom('assignedExercises as assigned')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .leftJoin('overrides', (join) =>
      join
        .onRef('overrides.assignedExerciseId', '=', 'assigned.id')
        .on('overrides.memberId', '=', memberId),
    )
    .leftJoin('markings', (join) =>
      join
        .onRef('markings.assignedExerciseId', '=', 'assigned.id')
        .on('markings.memberId', '=', memberId)
        .on('resultsReleased', '=', 1),
    )
    .select(['points', 'rubric', 'score as override', 'items', 'adjustment'])
    .where('assigned.id', '=', assignedExerciseId),
);

/**
 * A mark as its learner may see it: an attempt whose result is withheld looks ungraded, and work
 * looks unmarked until the results are released.
 */
export async function readOwnMark(
  db: Database,
  { assignedExerciseId, memberId, ...terms }: Key & LearnerTerms,
): Promise<OwnMark> {
  const key = { assignedExerciseId, memberId };
  const attempts = (await attemptsAt(db, key)).map((attempt) =>
    terms.withheld || attempt.withheld ? { ...attempt, status: null } : attempt,
  );
  const [cell] = await cellAt(db, key);
  const { points = 0, items = null, adjustment = null } = cell ?? {};
  const rubric = cell?.rubric ? decodeRubric(cell.rubric) : null;
  const marking =
    terms.withheld || items === null || adjustment === null
      ? undefined
      : markingOf({ items, adjustment });
  const override = terms.withheld ? undefined : (cell?.override ?? undefined);
  const mark = markOf(terms, points, attempts, { override, rubric, marking });
  return {
    ...mark,
    attemptsLeft: attemptsLeft(terms, mark),
    points: toHundredths(points + (rubric?.points ?? 0)),
    rubricPoints: rubric && rubric.points,
    marking: rubric && marking ? { ...marking, rubric } : null,
  };
}
