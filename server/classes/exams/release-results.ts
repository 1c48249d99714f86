// What a release of results sets off, and its undoing. Call these in a transaction.
import { awardOnce } from '../../../db/awards.ts';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import type { Store } from '../../base/store.ts';
import { decodeManifest } from '../../base/stored-json.ts';
import type { Assignment } from '../../contract/index.ts';
import { assignmentsOfLearners, type OwnAssignment } from '../assignments/own-assignments.ts';
import { membersLeftWorking } from './left-working.ts';
import { IS_WITHHELD, withholdersOf } from './withheld.ts';

/** Staff can move a learner's end at any moment, so we keep looking. */
const LOOK_AGAIN_MS = 10_000;

/**
 * Releases the work that this assignment withheld, with its XP. Work stays withheld while its
 * learner has time left, or another exam withholds it.
 */
export async function releaseResults(store: Store, assignmentId: number): Promise<void> {
  const { db, now } = store;
  const withheld = await db
    .selectFrom('submissions')
    .select(['id', 'userId', 'exerciseId', 'receivedAt'])
    .where(({ and }) => and({ withheldBy: assignmentId, released: 0 }))
    .execute();
  const wanted = {
    userIds: withheld.map(({ userId }) => userId),
    exerciseIds: withheld.map(({ exerciseId }) => exerciseId),
  };
  const time = now().toISOString();
  const byUser = Map.groupBy(await assignmentsOfLearners(db, wanted, time), ({ userId }) => userId);
  // A learner can be restored, and so can a class, while there is still time to work.
  const everyone = { ...wanted, withArchived: true, withRemoved: true };
  const working = Map.groupBy(
    (await assignmentsOfLearners(db, everyone, time)).filter(
      (one) => one.id === assignmentId && one.withheld,
    ),
    ({ userId }) => userId,
  );

  const freed: string[] = [];
  for (const { id, userId, exerciseId, receivedAt } of withheld) {
    const own = byUser.get(userId)?.filter((one) => one.exerciseId === exerciseId) ?? [];
    // Someone who is to sit the exam afresh sent their earlier work before its new opening.
    const withholder =
      working.get(userId)?.find((one) => one.exerciseId === exerciseId) ??
      withholdersOf(own, receivedAt)[0];
    if (!withholder) freed.push(id);
    else if (withholder.id !== assignmentId) await passOn(db, id, withholder.id);
    await planLateRelease(store, withholder);
  }
  await release(store, JSON.stringify(freed));
}

/** Call it on withholding work. If its class already has the results, no release by the staff is to come. */
export async function planLateRelease(
  store: Store,
  withholder?: Pick<OwnAssignment, 'id' | 'resultsReleased'>,
): Promise<void> {
  if (!withholder?.resultsReleased) return;
  // At fixed moments, or a steady flow of submissions would keep putting it off.
  const delayMs = LOOK_AGAIN_MS - (store.now().getTime() % LOOK_AGAIN_MS);
  await addJob(store, 'late-release', withholder.id, { delayMs });
}

async function passOn(db: Database, id: string, withheldBy: number): Promise<void> {
  await db.updateTable('submissions').set({ withheldBy }).where('id', '=', id).execute();
}

/** `ids` is a JSON list. */
async function release({ db, now }: Store, ids: string): Promise<void> {
  await db
    .updateTable('submissions')
    .set({ released: 1 })
    .where('id', 'in', listed<string>(ids))
    .execute();
  const passes = await db
    .selectFrom('submissions')
    .innerJoin('gradings', 'gradings.id', 'submissions.gradingId')
    .innerJoin('versions', 'versions.id', 'gradings.versionId')
    .select(['submissions.id as submissionId', 'userId', 'submissions.exerciseId', 'manifest'])
    .where('submissions.id', 'in', listed<string>(ids))
    .where('status', '=', 'passed')
    .orderBy('receivedAt')
    .execute();
  const awardedAt = now().toISOString();
  for (const { manifest, ...pass } of passes)
    await awardOnce(db, { ...pass, xp: decodeManifest(manifest).xp, awardedAt });
}

/** Call it after any change that can give a learner more time, once the class has its results. */
export async function withholdFromWorking(store: Store, assignment: Assignment): Promise<void> {
  if (!assignment.resultsReleased) return;
  const working = await membersLeftWorking(store.db, assignment, store.now().toISOString());
  if (working.length === 0) return;
  await withholdAgain(store, assignment.id, working);
  await planLateRelease(store, assignment);
}

/** From these members, or from all. It also takes back the XP that the release gave, since that shows who passed. */
export async function withholdAgain(
  store: Store,
  assignmentId: number,
  members?: number[],
): Promise<void> {
  const users = store.db
    .selectFrom('classMembers')
    .select('userId')
    .where('id', 'in', members ?? []);
  await store.db
    .updateTable('submissions')
    .set({ released: 0 })
    .where('withheldBy', '=', assignmentId)
    .$if(members !== undefined, (all) => all.where('userId', 'in', users))
    .execute();
  const solves = await store.db
    .selectFrom('submissions')
    .innerJoin('awards', 'awards.submissionId', 'submissions.id')
    .innerJoin('solves', 'solves.awardId', 'awards.id')
    .select(['solves.userId', 'solves.exerciseId'])
    .where(({ and }) => and({ withheldBy: assignmentId, released: 0 }))
    .execute();
  for (const solve of solves) await reverseUnearned(store, solve);
}

/** XP stands for as long as any of the learner's submissions passes. A withheld one earns it on release. */
export async function reverseUnearned(
  { db, now }: Store,
  key: { userId: string; exerciseId: number },
): Promise<void> {
  const pass = await db
    .selectFrom('submissions')
    .innerJoin('gradings', 'gradings.id', 'submissions.gradingId')
    .select('submissions.id')
    .where(({ and }) => and({ ...key, status: 'passed' }))
    .where(({ not }) => not(IS_WITHHELD))
    .executeTakeFirst();
  const solve = db.selectFrom('solves').where(({ and }) => and(key));
  const award = await db
    .selectFrom('awards')
    .select(['id', 'submissionId', 'xp'])
    .where('id', '=', solve.select('awardId'))
    .executeTakeFirst();
  if (pass || !award) return;
  const { id: reversesId, submissionId, xp } = award;
  await db
    .insertInto('awards')
    .values({ ...key, submissionId, xp: -xp, reversesId, awardedAt: now().toISOString() })
    .execute();
}
