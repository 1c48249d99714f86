import type { Database } from '../../db/open-database.ts';

/** A class whose roster knows each learner by a name that is not their display name. */
export async function sampleClass(db: Database, learners: { id: string }[]) {
  const { id } = await db
    .insertInto('classes')
    .values({ name: 'Sample class', timeZone: 'UTC', createdAt: '' })
    .returning('id')
    .executeTakeFirstOrThrow();
  const members = learners.map((user) => ({ classId: id, userId: user.id, name: 'Roster name' }));
  await db.insertInto('classMembers').values(members).execute();
  return id;
}
