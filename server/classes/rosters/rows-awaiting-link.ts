import type { SelectQueryBuilder } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';

/** The unclaimed rows of a class. One that an LMS has named waits for that person's launch instead. */
export function rowsAwaitingLink(
  db: Database,
  classId: number,
): SelectQueryBuilder<Tables, 'classMembers', object> {
  const named = db.selectFrom('ltiMembers').select('memberId').where('classId', '=', classId);
  return db
    .selectFrom('classMembers')
    .where(({ and }) => and({ classId, removed: 0 }))
    .where('userId', 'is', null)
    .where('joinedAt', 'is', null)
    .where('classMembers.id', 'not in', named);
}
