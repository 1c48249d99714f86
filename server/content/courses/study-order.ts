import { LRUCache } from 'lru-cache';
import type { Database } from '../../../db/open-database.ts';
import { planCourse } from '../../../grader/exercises/build-course.ts';
import type { Actor } from '../../base/actor.ts';
import { type VisibleCourse, visibleCourses } from './access.ts';

/** `leadsTo` is the slug of another course that the actor can see. */
export type CourseOnPath = VisibleCourse & { leadsTo: string | null };

/** By the text of a `course.yaml`, which takes milliseconds to parse. */
const manifests = new LRUCache<string, { leadsTo?: string }>({
  max: 500,
  memoMethod: (text) => planCourse('course', { 'course.yaml': text }).manifest,
});

/** The courses that the actor may see, oldest first, but each after those that lead to it. */
export async function coursesInStudyOrder(
  db: Database,
  actor: Actor | undefined,
): Promise<CourseOnPath[]> {
  const visible = await visibleCourses(db, actor);
  const stated = await statedLeadsTo(db);
  const courses = visible.map((course) => {
    const slug = stated.get(course.id);
    const next = visible.find((other) => other.slug === slug && other !== course);
    return { ...course, leadsTo: next?.slug ?? null };
  });

  const seen = new Set<CourseOnPath>();
  function withEarlier(course: CourseOnPath): CourseOnPath[] {
    if (seen.has(course)) return [];
    seen.add(course);
    const earlier = courses.filter(({ leadsTo }) => leadsTo === course.slug);
    return [...earlier.flatMap(withEarlier), course];
  }
  return courses.flatMap(withEarlier);
}

/** What the `course.yaml` of each course says, by the course's id. */
export async function statedLeadsTo(db: Database): Promise<Map<number, string | undefined>> {
  const rows = await db
    .selectFrom('courses')
    .select('id')
    .select(({ fn, val }) =>
      fn<string | null>('json_extract', ['ownFiles', val('$."course.yaml"')]).as('text'),
    )
    .execute();
  return new Map(rows.map(({ id, text }) => [id, text ? manifests.memo(text).leadsTo : undefined]));
}
