// What a regrade may do to class work. Its preview and its application both go by this.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeIds } from '../../base/stored-json.ts';
import { visibleClasses } from '../../classes/access.ts';
import type { RegradeState } from '../../contract/index.ts';
import type { StoredRegrade } from './queries.ts';

export interface Scope {
  exerciseId: number;
  versionId: number | null;
  /** The ids of the assignments that are to pin this version. */
  moved: number[];
  ownedClasses: number[];
}

/** `movable` are the actor's assignments that pin another version. */
export async function scopeOf(
  db: Database,
  actor: Actor,
  { id: exerciseId, versionId }: { id: number; versionId: number | null },
  isMoved: (assignmentId: number) => boolean,
): Promise<Scope & { movable: RegradeState['assignments'] }> {
  const classes = await visibleClasses(db, actor);
  const ownedClasses = classes.filter(({ role }) => role === 'owner').map(({ id }) => id);
  const movable = await db
    .selectFrom('assignedExercises')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .innerJoin('classes', 'classes.id', 'classId')
    .select(['assignments.id', 'title', 'name as className'])
    .where('exerciseId', '=', exerciseId)
    .where('versionId', '!=', versionId)
    .where('classId', 'in', ownedClasses)
    .orderBy('assignments.id')
    .execute();
  const moved = movable.map(({ id }) => id).filter(isMoved);
  return { exerciseId, versionId, movable, moved, ownedClasses };
}

/**
 * Whether the submission with this id is to an assignment that stays on another version. A grading
 * would mark it by tests that its class was never set, and show those tests to its staff.
 */
export function isPinnedElsewhere(scope: Scope, id: RawBuilder<unknown>): RawBuilder<boolean> {
  return isClassWork(
    scope,
    id,
    sql`versionId <> ${scope.versionId} and assignmentId not in (${sql.join(scope.moved)})`,
  );
}

/** Whether a row of `regradeItems` keeps its earlier grading, even where losses are allowed. */
export function isOutOfScope(scope: Scope): RawBuilder<boolean> {
  const id = sql`regradeItems.submissionId`;
  const inOthersClass = isClassWork(
    scope,
    id,
    sql`classId not in (${sql.join(scope.ownedClasses)})`,
  );
  return sql`(${isPinnedElsewhere(scope, id)} or (effect = 'loss' and ${inOthersClass}))`;
}

/** Sets aside the new gradings that a regrade which is being applied must not put in force. */
export async function keepOutOfScope(db: Database, regrade: StoredRegrade): Promise<void> {
  // The pins have moved by now.
  const scope = { ...regrade, moved: [], ownedClasses: decodeIds(regrade.ownedClasses) };
  const kept = db
    .updateTable('regradeItems')
    .set({ state: 'kept', verdict: null })
    .where('regradeId', '=', regrade.id)
    .where('state', 'in', ['waiting', 'graded']);
  await kept.where(isOutOfScope(scope)).execute();
  if (!regrade.allowLosses) await kept.where('effect', '=', 'loss').execute();
}

function isClassWork(
  { exerciseId }: Scope,
  id: RawBuilder<unknown>,
  condition: RawBuilder<unknown>,
): RawBuilder<boolean> {
  return sql`exists (
    select 1 from attempts
    cross join assignedExercises on assignedExercises.id = assignedExerciseId
    cross join assignments on assignments.id = assignmentId
    where attempts.submissionId = ${id} and exerciseId = ${exerciseId} and ${condition})`;
}
