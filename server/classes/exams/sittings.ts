import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import { inSharedTransaction, type SharedStore } from '../../base/store.ts';
import {
  type Assignment,
  type AssignmentParams,
  type LearnerTerms,
  needsStart,
  type Sitting,
  type Sittings,
} from '../../contract/index.ts';
import type { GuessLimit } from '../../identity/accounts/guess-limit.ts';
import { findClass, findClassAs } from '../access.ts';
import { findAssignment } from '../assignments/assignments-of.ts';
import { readTerms } from '../assignments/marks.ts';
import { describeTerms } from '../assignments/terms.ts';
import { membersOf } from '../members.ts';
import { isRunning } from './restrictions.ts';

/** Starts the actor's clock, unless it has been started. */
export async function startSitting(
  services: SharedStore & { guesses: GuessLimit },
  actor: Actor,
  params: AssignmentParams,
  accessCode = '',
): Promise<Sitting> {
  const { assignment, terms, memberId, archived } = await findOwn(services.db, actor, params);
  if (terms.sitting) return terms.sitting;
  if (!needsStart(assignment))
    throw new Refusal('invalid-request', 'This assignment has no duration and no access code.');
  if (archived) throw new Refusal('class-archived');
  if (!isRunning(terms)) throw new Refusal('not-open');
  requireCode(services.guesses, `sitting ${assignment.id} ${memberId}`, assignment, accessCode);

  await inSharedTransaction(services, ({ db }) =>
    db
      .insertInto('sittings')
      .values({ assignmentId: assignment.id, memberId, startedAt: actor.askedAt })
      .onConflict((conflict) =>
        conflict
          .doUpdateSet({ startedAt: actor.askedAt, savedAt: null })
          .where('startedAt', '<', terms.opensAt),
      )
      .execute(),
  );
  return readSitting(services.db, actor, params);
}

export async function readSitting(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<Sitting> {
  const { sitting } = (await findOwn(db, actor, params)).terms;
  if (!sitting) throw notFound('sitting')();
  return sitting;
}

export async function listSittings(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<Sittings> {
  await findClassAs(db, actor, params.class, 'assistant');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const members = await membersOf(db, params.class);
  const termsFor = await readTerms(
    db,
    assignment,
    members.map(({ id }) => id),
  );
  const saves = await db
    .selectFrom('sittings')
    .selectAll()
    .where('assignmentId', '=', assignment.id)
    .execute();
  const grants = await db
    .selectFrom('extensions')
    .selectAll()
    .where('assignmentId', '=', assignment.id)
    .execute();
  const savedAt = new Map(saves.map((one) => [one.memberId, one.savedAt]));
  const extraMinutes = new Map(grants.map((one) => [one.memberId, one.extraMinutes]));
  return {
    learners: await mapGivingWay(members, (member) => ({
      ...describeTerms(assignment, termsFor(member.id), actor.askedAt),
      member,
      extraMinutes: extraMinutes.get(member.id) ?? 0,
      savedAt: savedAt.get(member.id) ?? null,
    })),
  };
}

async function findOwn(
  db: Database,
  actor: Actor,
  params: AssignmentParams,
): Promise<{ assignment: Assignment; terms: LearnerTerms; memberId: number; archived: number }> {
  const { role, memberId, archived } = await findClass(db, actor, params.class);
  if (role !== 'learner' || !memberId)
    throw new Refusal('forbidden', 'Only the learners of a class sit its exams.');
  const assignment = await findAssignment(db, params.class, params.assignment);
  const own = (await readTerms(db, assignment, [memberId]))(memberId);
  return { assignment, terms: describeTerms(assignment, own, actor.askedAt), memberId, archived };
}

/** Each learner has their own count, so nobody can lock the room out. */
function requireCode(
  guesses: GuessLimit,
  key: string,
  { accessCode }: Assignment,
  typed: string,
): void {
  if (accessCode === null) return;
  const waitSeconds = guesses.attempt(key);
  if (waitSeconds > 0) throw new Refusal('too-many-codes').retryAfter(waitSeconds);
  const fold = (code: string): string => code.trim().normalize('NFKC').toLowerCase();
  if (fold(typed) !== fold(accessCode)) throw new Refusal('wrong-access-code');
  guesses.forgive(key);
}
