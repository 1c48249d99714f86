import type { Database } from '../../../db/open-database.ts';
import type { Grader } from '../../../grader/grader.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Store } from '../../base/store.ts';
import { findCourseAs } from '../../content/courses/access.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import type { ExerciseParams, PublishingReview, Titled } from '../../contract/index.ts';
import { type Editable, findEditable } from './find-editable.ts';
import { failingOf, findOutdatedExercises } from './outdated-uses.ts';
import { buildDraft } from './read-draft.ts';

/** What publishing this version of the draft would do that the actor may not expect. */
export async function reviewPublishing(
  { db, grader }: Store & { grader: Grader },
  actor: Actor,
  params: ExerciseParams,
  { version, signal }: { version: string; signal: AbortSignal },
): Promise<PublishingReview> {
  const exercise = await findEditable(db, actor, params);
  const { bundle } = await buildDraft(db, exercise);
  if (bundle?.hash !== version) throw new Refusal('edit-conflict');
  const { count } = await db
    .selectFrom('solves')
    .innerJoin('awards', 'awards.id', 'awardId')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('solves.exerciseId', '=', exercise.id)
    .where('xp', '!=', bundle.manifest.xp)
    .executeTakeFirstOrThrow();
  const served = exercise.versionId ? await readBundle(db, exercise.versionId) : undefined;
  return {
    othersEdits: await othersEdits(db, actor, exercise),
    solversKeepingXp: served?.manifest.xp === bundle.manifest.xp ? 0 : count,
    failing: await failingOf(
      grader,
      await findOutdatedExercises(db, exercise.courseId, bundle),
      signal,
    ),
  };
}

/** The published exercises that would fail `toolsmith check` in the course's zip. */
export async function reviewExport(
  { db, grader }: Store & { grader: Grader },
  actor: Actor,
  slug: string,
  signal: AbortSignal,
): Promise<Titled[]> {
  const course = await findCourseAs(db, actor, slug, 'editor');
  return failingOf(grader, await findOutdatedExercises(db, course.id), signal);
}

async function othersEdits(
  db: Database,
  actor: Actor,
  { id, files, servedFiles }: Editable,
): Promise<PublishingReview['othersEdits']> {
  const edits = await db
    .selectFrom('studioEdits')
    .innerJoin('users', 'users.id', 'userId')
    .select(['path', 'name'])
    .where('exerciseId', '=', id)
    .where('userId', '!=', actor.id)
    .orderBy('path')
    .execute();
  return [...Map.groupBy(edits, ({ path }) => path)]
    .map(([path, group]) => ({
      path,
      editors: group.map(({ name }) => name),
      before: servedFiles?.[path] ?? null,
      after: files[path] ?? null,
    }))
    .filter(({ before, after }) => before !== after);
}
