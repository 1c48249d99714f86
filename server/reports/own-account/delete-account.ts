import { slicesOf } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction } from '../../base/store.ts';
import { IS_WITHHELD } from '../../classes/exams/withheld.ts';
import { classesOwnedAlone } from '../../classes/owned-alone.ts';
import { coursesOwnedAlone } from '../../content/courses/members.ts';
import { localise } from '../../contract/index.ts';
import { eraseUser } from '../../identity/accounts/erase-user.ts';
import type { GuardedStore } from '../../identity/accounts/passwords.ts';
import { requireProofOfIdentity } from '../../identity/accounts/require-proof.ts';

const SUBMISSIONS_AT_ONCE = 10;

export async function deleteAccount(
  services: GuardedStore,
  actor: Actor,
  password?: string,
): Promise<void> {
  await requireProofOfIdentity(services, actor, password);
  await inTransaction(services, async (store) => {
    await requireOtherOwners(store.db, actor);
    await requireMarksSettled(store.db, actor);
    await requireNoHiddenResult(store.db, actor);
    await deleteSubmissions(store.db, actor);
    await eraseUser(store, actor);
  });
}

/** A few at a time, where the account's own deletion would take them all at once. The ledger holds the rest. */
async function deleteSubmissions(db: Database, { id: userId }: Actor): Promise<void> {
  const own = await db
    .selectFrom('submissions')
    .select('id')
    .where('userId', '=', userId)
    .where(
      'id',
      'not in',
      db.selectFrom('awards').select('submissionId').where('userId', '=', userId),
    )
    .execute();
  for (const slice of slicesOf(
    own.map(({ id }) => id),
    SUBMISSIONS_AT_ONCE,
  ))
    await db.deleteFrom('submissions').where('id', 'in', slice).execute();
}

async function requireOtherOwners(db: Database, actor: Actor): Promise<void> {
  // An owner who was made a learner owns nothing any more, and could hand nothing over.
  if (actor.role === 'learner') return;
  const courses = await coursesOwnedAlone(db, actor.id);
  const classes = await classesOwnedAlone(db, actor.id);
  const owned = [...classes.map(({ name }) => name), ...courses.map(({ title }) => title)];
  if (owned.length === 0) return;
  const names = owned.map((name) => localise(name, 'en')).join(', ');
  throw new Refusal('last-owner', `First give another owner to: ${names}.`).about({ owned });
}

/** A mark stays with its class, but an attempt whose code is gone could never get one. */
async function requireMarksSettled(db: Database, actor: Actor): Promise<void> {
  const ungraded = await db
    .selectFrom('submissions')
    .innerJoin('attempts', 'attempts.submissionId', 'submissions.id')
    .select('submissions.id')
    .where('userId', '=', actor.id)
    .where('gradingId', 'is', null)
    .executeTakeFirst();
  if (ungraded) throw new Refusal('too-many-waiting', 'Work for a class still awaits its verdict.');
}

/** Where an exam withholds the result of work for another assignment, only the submission says so. */
async function requireNoHiddenResult(db: Database, actor: Actor): Promise<void> {
  const hidden = await db
    .selectFrom('submissions')
    .innerJoin('attempts', 'attempts.submissionId', 'submissions.id')
    .innerJoin('assignedExercises as assigned', 'assigned.id', 'attempts.assignedExerciseId')
    .select('submissions.id')
    .where('userId', '=', actor.id)
    .whereRef('withheldBy', '!=', 'assigned.assignmentId')
    .where(IS_WITHHELD)
    .executeTakeFirst();
  if (hidden) throw new Refusal('results-awaited');
}
