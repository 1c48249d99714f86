import { sortGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { redactVerdictFor } from '../../../grader/redact-verdict.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeVerdict } from '../../base/stored-json.ts';
import { restrictionsOn } from '../../classes/assignments/assignment-for.ts';
import type { Restrictions } from '../../classes/exams/restrictions.ts';
import type { AccountExport, ExerciseParams, Streamed } from '../../contract/index.ts';
import { fromColumns } from '../../work/answers.ts';
import { flagsOf, ownSubmissions, showingOf } from '../../work/submissions/own-submissions.ts';

type Work = Pick<AccountExport, 'drafts' | 'submissions'>;
/** By the exercise's id. */
type Places = Map<number, { place: ExerciseParams; restrictions: Restrictions }>;

/** The actor's code and verdicts. During an exam, it holds no more than the pages show. */
export async function exportWork(db: Database, actor: Actor): Promise<Streamed<Work>> {
  const drafts = db.selectFrom('drafts').where('userId', '=', actor.id);
  const submissions = db.selectFrom('submissions').where('userId', '=', actor.id);
  const exercises = await db
    .selectFrom('exercises')
    .innerJoin('courses', 'courses.id', 'exercises.courseId')
    .select(['exercises.id', 'courses.slug as course', 'exercises.slug'])
    .where(
      'exercises.id',
      'in',
      drafts.select('exerciseId').union(submissions.select('exerciseId')),
    )
    .execute();

  const places: Places = new Map();
  for (const { id, ...place } of exercises) {
    places.set(id, { place, restrictions: await restrictionsOn(db, actor, id) });
  }
  return {
    drafts: draftsOf(db, actor.id, places),
    submissions: submissionsOf(db, actor.id, places),
  };
}

// These read one row at a time, since an account may hold far more than is worth keeping in memory.

async function* draftsOf(
  db: Database,
  userId: string,
  places: Places,
): AsyncGenerator<Work['drafts'][0]> {
  const own = db.selectFrom('drafts').where('userId', '=', userId);
  for (const key of await own.select(['exerciseId', 'writer']).orderBy('savedAt').execute()) {
    const draft = await own
      .selectAll()
      .where(({ and }) => and(key))
      .executeTakeFirst();
    const found = places.get(key.exerciseId);
    if (!draft || !found || draft.savedAt < found.restrictions.workSince) continue;
    yield { ...found.place, ...draft, ...fromColumns(draft) };
  }
}

async function* submissionsOf(
  db: Database,
  userId: string,
  places: Places,
): AsyncGenerator<Work['submissions'][0]> {
  const own = ownSubmissions(db, userId);
  const all = db
    .selectFrom('submissions')
    .select(['id', 'receivedAt'])
    .where('userId', '=', userId);
  const inOrder = await sortGivingWay(
    await all.execute(),
    (a, b) => Number(a.receivedAt > b.receivedAt) - Number(a.receivedAt < b.receivedAt),
  );
  for (const { id } of inOrder) {
    const one = await own.selectAll().where('id', '=', id).executeTakeFirst();
    const found = one && places.get(one.exerciseId);
    if (!found || one.receivedAt < found.restrictions.workSince) continue;
    const verdict = one.verdict
      ? redactVerdictFor(decodeVerdict(one.verdict), showingOf(one, found.restrictions))
      : null;
    yield { ...found.place, ...one, ...fromColumns(one), ...flagsOf(one), verdict };
  }
}
