// Who may see and who may change a course. Every route to a course or an exercise starts here.
import type { Selectable } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import { lookup, type Precompiled, precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import type { CourseRole } from '../../contract/index.ts';

/** Without `ownFiles`, which holds every lesson: each autosave reads one of these. */
export type VisibleCourse = Omit<Selectable<Tables['courses']>, 'ownFiles'> & {
  role: CourseRole | null;
};

type Args = { userId: string | null; slug: string };

const coursesQuery = (bySlug: boolean): Precompiled<Args, VisibleCourse> =>
  (bySlug ? lookup : precompiled)((db, { userId, slug }: Args) =>
    db
      .selectFrom('courses')
      .leftJoin('courseMembers', (join) =>
        join.onRef('courseId', '=', 'id').on('userId', '=', userId),
      )
      .select(['id', 'slug', 'origin', 'title', 'summary', 'private', 'archived'])
      .select(['outlineOrigin', 'languages', 'role'])
      .$if(bySlug, (query) => query.where('slug', '=', slug))
      // A course that left the folder keeps its row, and has no chapter left.
      .where(({ eb, exists, selectFrom }) =>
        eb('origin', '=', 'studio').or(
          exists(
            selectFrom('chapters').select('slug').whereRef('chapters.courseId', '=', 'courses.id'),
          ),
        ),
      )
      .orderBy('id'),
  );
const [allCourses, oneCourse] = [coursesQuery(false), coursesQuery(true)];

/** The courses that the actor may see, each with their role in it. */
export async function visibleCourses(
  db: Database,
  actor: Actor | undefined,
  slug?: string,
): Promise<VisibleCourse[]> {
  const rows = await (slug === undefined ? allCourses : oneCourse)(db, {
    userId: actor?.id ?? null,
    slug: slug ?? '',
  });
  return rows.map((row) => ({ ...row, role: roleInForce(actor, row.role) })).filter(isVisible);
}

export async function findCourse(
  db: Database,
  actor: Actor | undefined,
  slug: string,
): Promise<VisibleCourse> {
  const [course] = await visibleCourses(db, actor, slug);
  if (!course) throw notFound('course')();
  return course;
}

export async function findCourseAs(
  db: Database,
  actor: Actor,
  slug: string,
  needed: 'editor' | 'owner',
): Promise<VisibleCourse> {
  const course = await findCourse(db, actor, slug);
  if (course.role === 'owner' || course.role === needed) return course;
  throw new Refusal('forbidden', `Only an ${needed} of this course can do this.`);
}

/** Admins own every course, and an instructor who is made a learner stops being staff. */
function roleInForce(actor: Actor | undefined, membership: CourseRole | null): CourseRole | null {
  if (actor?.role === 'admin') return 'owner';
  return membership && actor?.role === 'learner' ? 'learner' : membership;
}

function isVisible(course: VisibleCourse): boolean {
  if (course.role === 'owner' || course.role === 'editor') return true;
  return !course.archived && (!course.private || course.role === 'learner');
}
