import type { SelectQueryBuilder } from 'kysely';
import { slicesOf } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { IS_WITHHELD } from '../../classes/exams/withheld.ts';
import { classesOwnedAlone } from '../../classes/owned-alone.ts';
import { coursesOwnedAlone } from '../../content/courses/members.ts';
import { localise } from '../../contract/index.ts';
import { eraseUser } from '../../identity/accounts/erase-user.ts';
import type { GuardedStore } from '../../identity/accounts/passwords.ts';
import { requireProofOfIdentity } from '../../identity/accounts/require-proof.ts';

/** How many submissions go at once. */
const IN_ONE = { statement: 10, transaction: 100 };

export async function deleteAccount(
  services: GuardedStore,
  actor: Actor,
  password?: string,
): Promise<void> {
  await requireProofOfIdentity(services, actor, password);
  await requireDeletable(services.db, actor);
  // The last admin is refused only at the end, and must then have lost nothing.
  if (actor.role !== 'admin') await deletePractice(services, actor);
  await inTransaction(services, async (store) => {
    await requireDeletable(store.db, actor);
    await deleteUnawarded(store.db, await submissionsOf(store.db, actor).execute());
    await eraseUser(store, actor);
  });
}

async function requireDeletable(db: Database, actor: Actor): Promise<void> {
  await requireOtherOwners(db, actor);
  await requireMarksSettled(db, actor);
  await requireNoHiddenResult(db, actor);
}

/** In the account's own transaction, a full allowance of it would keep everyone else from saving. */
async function deletePractice(store: Store, actor: Actor): Promise<void> {
  const practice = await submissionsOf(store.db, actor)
    .where('gradingId', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('attempts')
            .select('submissionId')
            .whereRef('submissionId', '=', 'submissions.id'),
        ),
      ),
    )
    .execute();
  for (const batch of slicesOf(practice, IN_ONE.transaction))
    await inTransaction(store, ({ db }) => deleteUnawarded(db, batch));
}

function submissionsOf(
  db: Database,
  actor: Actor,
): SelectQueryBuilder<Tables, 'submissions', { id: string }> {
  return db.selectFrom('submissions').select('id').where('userId', '=', actor.id);
}

/** The ledger holds those that earned XP, even since the list was made. They go with the account. */
async function deleteUnawarded(db: Database, submissions: { id: string }[]): Promise<void> {
  const ids = submissions.map(({ id }) => id);
  for (const slice of slicesOf(ids, IN_ONE.statement)) {
    const awarded = db
      .selectFrom('awards')
      .select('submissionId')
      .where('submissionId', 'in', slice);
    await db
      .deleteFrom('submissions')
      .where('id', 'in', slice)
      .where('id', 'not in', awarded)
      .execute();
  }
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
