import type { Selectable } from 'kysely';
import { awardOnce } from '../../../db/awards.ts';
import type { Database } from '../../../db/open-database.ts';
import { lookup, precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Manifest } from '../../../grader/schemas/manifest.ts';
import type { Store } from '../../base/store.ts';
import { giveBackUnspent, markAttempt } from '../../classes/assignments/record-attempt.ts';
import { isWithheld } from '../../classes/exams/withheld.ts';
import type { Verdict } from '../../contract/index.ts';

export type StoredSubmission = Selectable<Tables['submissions']>;

/** Puts a grading in force, marks its attempt and awards XP for a first pass. Call it in a transaction. */
export async function recordGrading(
  { db, now }: Store,
  { id: submissionId, userId, exerciseId, withheldBy }: StoredSubmission,
  { versionId, verdict, manifest }: { versionId: number; verdict: Verdict; manifest: Manifest },
): Promise<void> {
  const { status } = verdict;
  const gradedAt = now().toISOString();
  const row = { submissionId, versionId, status, gradedAt, verdict: JSON.stringify(verdict) };
  for (const { id } of await addGrading(db, row)) await putInForce(db, { submissionId, id });
  await markAttempt(db, submissionId, verdict, manifest);
  if (status === 'passed' && !(withheldBy && (await isWithheld(db, submissionId)))) {
    await awardOnce(db, { userId, exerciseId, submissionId, xp: manifest.xp, awardedAt: gradedAt });
  }
}

type NewGrading = Omit<Selectable<Tables['gradings']>, 'id'>;

const addGrading = precompiled((db, row: NewGrading) =>
  db
    .insertInto('gradings')
    .values({ ...row })
    .returning('id'),
);

const putInForce = precompiled((db, { submissionId, id }: { submissionId: string; id: number }) =>
  db.updateTable('submissions').set({ gradingId: id }).where('id', '=', submissionId),
);

/** Stores what the learner is shown while the grading itself is withheld. Call it in a transaction. */
export async function recordVisibleVerdict(
  db: Database,
  id: string,
  verdict: Verdict,
): Promise<void> {
  await setVisibleVerdict(db, { id, visibleVerdict: JSON.stringify(verdict) });
  await giveBackUnspent(db, id, verdict);
}

const setVisibleVerdict = precompiled(
  (db, { id, visibleVerdict }: { id: string; visibleVerdict: string }) =>
    db.updateTable('submissions').set({ visibleVerdict }).where('id', '=', id),
);

const ungraded = lookup((db, { id }: { id: string }) =>
  db.selectFrom('submissions').selectAll().where('id', '=', id).where('gradingId', 'is', null),
);

export async function findUngraded(
  db: Database,
  id: string,
): Promise<StoredSubmission | undefined> {
  return (await ungraded(db, { id }))[0];
}
