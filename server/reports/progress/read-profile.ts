import { sql } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { IS_WITHHELD } from '../../classes/exams/withheld.ts';
import { visibleCourses } from '../../content/courses/access.ts';
import type { Badge, ExerciseSummary, Profile } from '../../contract/index.ts';
import { listExercises } from '../../work/courses/list-exercises.ts';
import { completedGroups } from './completed-groups.ts';
import { readMomentum } from './read-momentum.ts';

/** No badge needs more to be counted. */
const COMEBACK_MISSES = 3;

/** Badges are worked out from the work itself, so a regrade can't leave a false one standing. */
export async function readProfile(store: Store, actor: Actor): Promise<Profile> {
  const momentum = await readMomentum(store, actor);
  const solves = await listSolves(store.db, actor);
  const courses = await Promise.all(
    (await visibleCourses(store.db, actor)).map(({ id }) => listExercises(store.db, actor, id)),
  );
  const chapters = [...Map.groupBy(courses.flat(), ({ chapterId }) => chapterId).values()];
  const completed = await completedGroups(store.db, actor.id);
  const unaided = solves.filter(({ difficulty, hints }) => difficulty === 'advanced' && !hints);
  const badges: Badge[] = [
    { id: 'first-pass', count: solves.length, goal: 1 },
    { id: 'first-try', count: solves.filter(({ misses }) => !misses).length, goal: 5 },
    {
      id: 'comeback',
      count: solves.filter(({ misses }) => Number(misses) >= COMEBACK_MISSES).length,
      goal: 1,
    },
    { id: 'unaided', count: unaided.length, goal: 1 },
    { id: 'week', count: momentum.streak.longest, goal: 7 },
    { id: 'chapter', ...nearestToDone(chapters, completed.chapters) },
    { id: 'course', ...nearestToDone(courses, completed.courses) },
  ];
  return { ...momentum, solvedCount: solves.length, badges };
}

function nearestToDone(
  groups: ExerciseSummary[][],
  [size]: number[],
): Pick<Badge, 'count' | 'goal'> {
  if (size) return { count: size, goal: size };
  const tallies = groups
    .filter(({ length }) => length > 0)
    .map((group) => ({ count: group.filter(({ solved }) => solved).length, goal: group.length }));
  return tallies.sort((a, b) => b.count / b.goal - a.count / a.goal)[0] ?? { count: 0, goal: 1 };
}

/** For each solved exercise, what came before the pass. Only the learner's own faults are misses. */
function listSolves(
  db: Database,
  actor: Actor,
): Promise<{ difficulty: string; misses: number | null; hints: number | null }[]> {
  return db
    .selectFrom('solves')
    .innerJoin('awards', 'awards.id', 'solves.awardId')
    .innerJoin('submissions as pass', 'pass.id', 'awards.submissionId')
    .innerJoin('versions', 'versions.id', 'pass.versionId')
    .select(({ fn, selectFrom }) => [
      sql<string>`manifest ->> 'difficulty'`.as('difficulty'),
      sql<number>`(select count(*) from ${selectFrom('submissions')
        .innerJoin('gradings', 'gradings.id', 'submissions.gradingId')
        .select('submissions.id')
        .whereRef('submissions.userId', '=', 'solves.userId')
        .whereRef('submissions.exerciseId', '=', 'solves.exerciseId')
        .whereRef('submissions.receivedAt', '<', 'pass.receivedAt')
        .where('status', 'not in', ['passed', 'exercise-error', 'internal-error'])
        .where(({ not }) => not(IS_WITHHELD))
        .limit(COMEBACK_MISSES)})`.as('misses'),
      selectFrom('openedHints')
        .select(fn.countAll<number>().as('count'))
        .whereRef('openedHints.userId', '=', 'solves.userId')
        .whereRef('openedHints.exerciseId', '=', 'solves.exerciseId')
        .whereRef('openedAt', '<', 'pass.receivedAt')
        .as('hints'),
    ])
    .where('solves.userId', '=', actor.id)
    .execute();
}
