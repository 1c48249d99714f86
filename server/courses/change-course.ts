import type { Actor } from '../accounts/actor.ts';
import { audit } from '../admin/audit.ts';
import type { Course, CourseChange } from '../contract/index.ts';
import { inTransaction, type Store } from '../services.ts';
import { findCourseAs } from './access.ts';
import { readCourse } from './read-courses.ts';

export function changeCourse(
  store: Store,
  actor: Actor,
  slug: string,
  change: CourseChange,
): Promise<Course> {
  return inTransaction(store, async (store) => {
    const course = await findCourseAs(store.db, actor, slug, 'editor');
    const changed = { ...course, ...change };
    await store.db
      .updateTable('courses')
      .set({ private: Number(changed.private), archived: Number(changed.archived) })
      .where('id', '=', course.id)
      .execute();
    await audit(store, actor, 'course-changed', { course: slug, ...change });
    return readCourse(store.db, actor, slug);
  });
}
