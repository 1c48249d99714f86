import { z } from 'zod';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction } from '../../base/store.ts';
import { findAssignment } from '../../classes/assignments/assignments-of.ts';
import { type Assignment, lmsUrlSchema } from '../../contract/index.ts';
import { type LinkedCourse, courseOfClass, findLinkedCourseAs } from '../courses.ts';
import { assignmentNamed } from '../launches/find-assignment.ts';
import type { LmsStore } from '../lms.ts';
import { assignmentIdIn, MEDIA_TYPES, resourceIdOf, SCOPES } from '../names.ts';
import { PlatformError, readJson } from '../platforms/call-platform.ts';

const MAX_COLUMNS = 10_000;
const columnSchema = z.object({ id: lmsUrlSchema, resourceId: z.unknown().optional() });

export function columnOf({ id, title, points }: Assignment): object {
  return { label: title, scoreMaximum: points, resourceId: resourceIdOf(id) };
}

/** For an assignment that has no link in the LMS. Asking twice adds one column. */
export async function addColumn(
  store: LmsStore,
  actor: Actor,
  classId: number,
  assignmentId: number,
): Promise<void> {
  const { db, lms } = store;
  const course = await findLinkedCourseAs(db, actor, classId, 'owner');
  const assignment = await findAssignment(db, classId, assignmentId);
  const { columnsUrl: url, platform } = course;
  if (!url || assignment.points === 0) throw new Refusal('no-column-possible');
  try {
    await syncColumns(store, course);
    const known = db.selectFrom('ltiColumns').select('id').where('assignmentId', '=', assignmentId);
    if (await known.executeTakeFirst()) return;
    const body = { ...columnOf(assignment), endDateTime: assignment.deadline };
    const request = { url, scope: SCOPES.columns, mediaType: MEDIA_TYPES.column, body };
    const made = await readJson(await lms.connect(platform).call(request), columnSchema);
    await inTransaction(store, async (store) => {
      const column = { classId, assignmentId, url: made.id };
      await store.db.insertInto('ltiColumns').orIgnore().values(column).execute();
      await audit(store, actor, 'lms-column-added', { class: classId, assignment: assignmentId });
    });
  } catch (error) {
    throw error instanceof PlatformError ? new Refusal('platform-failed', error.message) : error;
  }
}

/** Finds the columns of links that nobody has followed yet, and forgets those that were deleted. */
export async function syncColumns(
  store: LmsStore,
  course: LinkedCourse,
  signal?: AbortSignal,
): Promise<void> {
  const { classId, columnsUrl: url, platform } = course;
  if (!url) return;
  const request = { url, scope: SCOPES.columns, mediaType: MEDIA_TYPES.columns, signal };
  const listed = new Map<string, unknown>();
  for await (const page of store.lms.connect(platform).pages(request, z.array(columnSchema))) {
    for (const { id, resourceId } of page) listed.set(id, resourceId);
    if (listed.size > MAX_COLUMNS) throw new PlatformError('The course has over 10,000 columns.');
  }
  signal?.throwIfAborted();
  await inTransaction(store, async ({ db }) => {
    if ((await courseOfClass(db, classId))?.columnsUrl !== url) return;
    for (const [url, resourceId] of listed) {
      const assignmentId = await assignmentNamed(db, classId, assignmentIdIn(resourceId));
      if (!assignmentId) continue;
      await db.insertInto('ltiColumns').orIgnore().values({ classId, assignmentId, url }).execute();
    }
    // A list may leave out a column that works, so only one that also refuses marks is gone.
    const refusing = db.selectFrom('ltiScores').select('columnId').where('outcome', '=', 'refused');
    await db
      .deleteFrom('ltiColumns')
      .where('classId', '=', classId)
      .where('url', 'not in', [...listed.keys()])
      .where('id', 'in', refusing.where('reason', 'like', '404 %'))
      .execute();
  });
}
