import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { decodeText } from '../../base/stored-json.ts';
import { coursesInStudyOrder } from '../../content/courses/study-order.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { ExerciseParams, Progress } from '../../contract/index.ts';
import { listExercises } from '../../work/courses/list-exercises.ts';
import { findExercise } from '../../work/exercises/find-exercise.ts';
import { readMomentum } from './read-momentum.ts';

type Worked = NonNullable<Progress['resume']>;
type Work = ExerciseParams & { at: string; awardId: number | null };

export async function readProgress(store: Store, actor: Actor): Promise<Progress> {
  const work = await listWork(store.db, actor);
  const exercises = await listVisible(store.db, actor, work);
  const started = exercises.filter(({ solved, workedOnAt }) => workedOnAt && !solved);
  return {
    ...(await readMomentum(store, actor)),
    resume: (await unfinished(store.db, actor, work[0])) ?? nextUnsolved(exercises),
    started: started.map(({ course, slug }) => ({ course: course.slug, slug })),
  };
}

/** Looked up by itself, as an assignment may give the actor an exercise whose course they can't see. */
async function unfinished(db: Database, actor: Actor, last?: Work): Promise<Worked | undefined> {
  if (!last || last.awardId) return undefined;
  try {
    const { course, versionId } = await findExercise(db, actor, last);
    const { title, difficulty, tags, xp } = (await readBundle(db, versionId)).manifest;
    const place = {
      slug: last.slug,
      course: { slug: course.slug, title: decodeText(course.title) },
    };
    return { ...place, title, difficulty, tags, xp, solved: false, workedOnAt: last.at };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** From the exercise last worked on: further on in its course if possible. */
function nextUnsolved(exercises: Worked[]): Worked | null {
  const [last] = exercises.toSorted((a, b) =>
    (b.workedOnAt ?? '').localeCompare(a.workedOnAt ?? ''),
  );
  if (!last) return null;
  const course = exercises.filter((exercise) => exercise.course === last.course);
  const candidates = [...course.slice(course.indexOf(last)), ...course, ...exercises];
  return candidates.find(({ solved }) => !solved) ?? null;
}

/** Each exercise that has a draft or a submission of the actor's, the latest first. */
function listWork(db: Database, actor: Actor): Promise<Work[]> {
  const drafts = db.selectFrom('drafts').select(['exerciseId', 'savedAt as at']);
  const work = db
    .selectFrom('submissions')
    .select(({ fn }) => ['exerciseId', fn.max('receivedAt').as('at')])
    .where('userId', '=', actor.id)
    .groupBy('exerciseId')
    .unionAll(drafts.where('userId', '=', actor.id));
  return db
    .selectFrom(work.as('work'))
    .innerJoin('exercises', 'exercises.id', 'work.exerciseId')
    .innerJoin('courses', 'courses.id', 'exercises.courseId')
    .leftJoin('solves', (join) =>
      join.onRef('solves.exerciseId', '=', 'exercises.id').on('userId', '=', actor.id),
    )
    .select(['courses.slug as course', 'exercises.slug', 'awardId'])
    .select(({ fn }) => fn.max('work.at').as('at'))
    .groupBy('work.exerciseId')
    .orderBy('at', 'desc')
    .execute();
}

async function listVisible(db: Database, actor: Actor, work: Work[]): Promise<Worked[]> {
  const times = new Map(work.map(({ course, slug, at }) => [`${course}/${slug}`, at]));
  const exercises: Worked[] = [];
  for (const { id, slug, title } of await coursesInStudyOrder(db, actor)) {
    const course = { slug, title: decodeText(title) };
    for (const exercise of await listExercises(db, actor, id)) {
      const workedOnAt = times.get(`${slug}/${exercise.slug}`) ?? null;
      exercises.push({ ...exercise, course, workedOnAt });
    }
  }
  return exercises;
}
