// Which submissions' results a learner may not see yet.
import { sql } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import type { OwnAssignment } from '../assignments/own-assignments.ts';

/** For a row of `submissions`. Whatever reads gradings for a learner must leave these out. */
export const IS_WITHHELD = sql<boolean>`(submissions.withheldBy is not null and submissions.released = 0)`;

export async function isWithheld(db: Database, submissionId: string): Promise<boolean> {
  return (await withheldWith(db, { submissionId })).length > 0;
}

const withheldWith = precompiled((db, { submissionId }: { submissionId: string }) =>
  db.selectFrom('submissions').select('id').where('id', '=', submissionId).where(IS_WITHHELD),
);

/**
 * Of a learner's assignments that have an exercise, those that withhold the result of work received
 * at this time. One that had yet to open doesn't, which would tell the learner what is in it.
 */
export function withholdersOf(assignments: OwnAssignment[], receivedAt: string): OwnAssignment[] {
  return assignments.filter(({ withheld, opensAt }) => withheld && opensAt <= receivedAt);
}
