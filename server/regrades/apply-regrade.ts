import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../accounts/actor.ts';
import { audit } from '../admin/audit.ts';
import type { RegradeChoices, RegradeParams, RegradeState } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';
import { inTransaction, type Services } from '../services.ts';
import { findEditable } from '../studio/find-editable.ts';
import { findRegrade, ownedClasses, type StoredRegrade } from './queries.ts';
import { pinningAssignments, readRegrade } from './read-regrade.ts';

/** Settles which gradings go into force. The runner then puts them there, learner by learner. */
export async function applyRegrade(
  services: Services,
  actor: Actor,
  params: RegradeParams,
  { allowLosses, assignments }: RegradeChoices,
): Promise<RegradeState> {
  await inTransaction(services, async (store) => {
    const { db } = store;
    const exercise = await findEditable(db, actor, params);
    const { id, status, versionId } = await findRegrade(db, exercise.id, params.id);
    if (status !== 'previewed') throw new Refusal('regrade-conflict');
    if (versionId !== exercise.versionId) {
      throw new Refusal('regrade-conflict', 'The exercise has changed since this preview.');
    }

    const movable = await pinningAssignments(db, actor, exercise);
    const moved = movable.map(({ id }) => id).filter((id) => assignments.includes(id));
    await db
      .updateTable('assignedExercises')
      .set({ versionId })
      .where('exerciseId', '=', exercise.id)
      .where('assignmentId', 'in', moved)
      .execute();
    await keepLosses(db, actor, { id, versionId }, allowLosses);
    await db
      .updateTable('regrades')
      .set({ status: 'applying', allowLosses: Number(allowLosses) })
      .where('id', '=', id)
      .execute();
    const where = { course: params.course, exercise: params.slug, regrade: id };
    await audit(store, actor, 'regrade-applied', { ...where, allowLosses, assignments: moved });
  });
  return readRegrade(services, actor, params);
}

/**
 * Even where losses are allowed, nobody lowers a mark in a class that they don't own, or by tests
 * other than those that its assignment pins.
 */
async function keepLosses(
  db: Database,
  actor: Actor,
  { id: regradeId, versionId }: Pick<StoredRegrade, 'id' | 'versionId'>,
  allowLosses: boolean,
): Promise<void> {
  const owned = await ownedClasses(db, actor);
  const markedElsewhere = db
    .selectFrom('attempts')
    .innerJoin('classMembers', 'classMembers.id', 'attempts.memberId')
    .innerJoin('assignedExercises', 'assignedExercises.id', 'attempts.assignedExerciseId')
    .select('submissionId')
    .where((eb) => eb('classId', 'not in', owned).or('versionId', '!=', versionId));
  await db
    .updateTable('regradeItems')
    .set({ state: 'kept', verdict: null })
    .where(({ and }) => and({ regradeId, effect: 'loss' }))
    .$if(allowLosses, (query) => query.where('submissionId', 'in', markedElsewhere))
    .execute();
}
