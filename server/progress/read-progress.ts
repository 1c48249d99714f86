import type { Database } from '../../db/open-database.ts';
import type { Actor } from '../accounts/actor.ts';
import type { Progress } from '../contract/index.ts';
import { visibleCourses } from '../courses/access.ts';
import { listExercises } from '../courses/list-exercises.ts';
import type { Store } from '../services.ts';
import { readMomentum } from './read-momentum.ts';

type Worked = NonNullable<Progress['resume']>;

export async function readProgress(store: Store, actor: Actor): Promise<Progress> {
  const exercises = await listWork(store.db, actor);
  const started = exercises.filter(({ solved, workedOnAt }) => workedOnAt && !solved);
  return {
    ...(await readMomentum(store, actor)),
    resume: whereToResume(exercises),
    started: started.map(({ course, slug }) => ({ course: course.slug, slug })),
  };
}

/** From the exercise last worked on, the first unsolved one: further on in its course if possible. */
function whereToResume(exercises: Worked[]): Worked | null {
  const [last] = exercises.toSorted((a, b) =>
    (b.workedOnAt ?? '').localeCompare(a.workedOnAt ?? ''),
  );
  if (!last) return null;
  const course = exercises.filter((exercise) => exercise.course === last.course);
  const candidates = [...course.slice(course.indexOf(last)), ...course, ...exercises];
  return candidates.find(({ solved }) => !solved) ?? null;
}

/** Every exercise that the actor may see, in order, with when they last worked on it. */
async function listWork(db: Database, actor: Actor): Promise<Worked[]> {
  const work = db
    .selectFrom('submissions')
    .select(['exerciseId', 'receivedAt as at'])
    .where('userId', '=', actor.id)
    .unionAll(
      db
        .selectFrom('drafts')
        .select(['exerciseId', 'savedAt as at'])
        .where('userId', '=', actor.id),
    );
  const rows = await db
    .selectFrom(work.as('work'))
    .innerJoin('exercises', 'exercises.id', 'work.exerciseId')
    .select(({ fn }) => ['courseId', 'slug', fn.max('at').as('at')])
    .groupBy('exerciseId')
    .execute();
  const times = new Map(rows.map(({ courseId, slug, at }) => [`${courseId}/${slug}`, at]));

  const exercises: Worked[] = [];
  for (const { id, slug, title } of await visibleCourses(db, actor)) {
    const course = { slug, title: JSON.parse(title) };
    for (const exercise of await listExercises(db, actor, id)) {
      exercises.push({
        ...exercise,
        course,
        workedOnAt: times.get(`${id}/${exercise.slug}`) ?? null,
      });
    }
  }
  return exercises;
}
