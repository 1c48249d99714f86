// The tie between a class and a course in an LMS.
import type { Selectable } from 'kysely';
import type { Database } from '../../db/open-database.ts';
import type { Tables } from '../../db/tables.ts';
import type { Actor } from '../base/actor.ts';
import { audit } from '../base/audit.ts';
import { addJob } from '../base/jobs/jobs.ts';
import { notFound } from '../base/refusal.ts';
import { inTransaction, type Store } from '../base/store.ts';
import { findClassAs } from '../classes/access.ts';
import type { Platform, StaffRole } from '../contract/index.ts';
import type { Launch } from './launches/read-launch.ts';
import { findPlatform } from './platforms/platforms.ts';

export type LinkedCourse = Selectable<Tables['ltiCourses']> & {
  platform: Platform;
  archived: number;
};
export type CourseLaunch = Launch & Required<Pick<Launch, 'course'>>;

export async function courseOfClass(
  db: Database,
  classId: number,
): Promise<LinkedCourse | undefined> {
  const row = await db
    .selectFrom('ltiCourses')
    .innerJoin('classes', 'classes.id', 'classId')
    .selectAll('ltiCourses')
    .select('archived')
    .where('classId', '=', classId)
    .executeTakeFirst();
  return row && { ...row, platform: await findPlatform(db, row.platformId) };
}

export async function findLinkedCourseAs(
  db: Database,
  actor: Actor,
  classId: number,
  needed: StaffRole,
): Promise<LinkedCourse> {
  await findClassAs(db, actor, classId, needed);
  const course = await courseOfClass(db, classId);
  if (!course) throw notFound('LMS course')();
  return course;
}

export async function classIdOf(
  db: Database,
  { platform, deploymentId, course: { contextId } }: CourseLaunch,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('ltiCourses')
    .select('classId')
    .where(({ and }) => and({ platformId: platform.id, deploymentId, contextId }))
    .executeTakeFirst();
  return row?.classId;
}

/** Not every launch names the services, so one that doesn't leaves them as they were. */
export async function noteCourse(
  store: Store,
  classId: number,
  launch: CourseLaunch,
): Promise<void> {
  const { title, membersUrl, columnsUrl } = launch.course;
  await store.db
    .updateTable('ltiCourses')
    .set({ title, membersUrl, columnsUrl })
    .where('classId', '=', classId)
    .execute();
  // Staff are about to look at the class.
  const { role } = launch.person;
  if (role === 'owner' || role === 'assistant') await addJob(store, 'lms-course', classId);
}

export async function requestSync(store: Store, actor: Actor, classId: number): Promise<void> {
  await findLinkedCourseAs(store.db, actor, classId, 'assistant');
  await addJob(store, 'lms-course', classId);
}

/** Its learners and marks stay, here and there. The course's next launch asks for a class again. */
export function unlinkClass(store: Store, actor: Actor, classId: number): Promise<void> {
  return inTransaction(store, async (store) => {
    const { title } = await findLinkedCourseAs(store.db, actor, classId, 'owner');
    await store.db.deleteFrom('ltiCourses').where('classId', '=', classId).execute();
    await audit(store, actor, 'lms-class-unlinked', { class: classId, name: title });
  });
}
