import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { decodeManifest } from '../../base/stored-json.ts';
import { unopenedExercises } from '../../classes/assignments/visible-exercises.ts';
import type { ExerciseSummary } from '../../contract/index.ts';

/** A course's exercises in order, with what the actor has solved. */
export async function listExercises(
  db: Database,
  actor: Actor | undefined,
  courseId: number,
): Promise<(ExerciseSummary & { chapterId: number })[]> {
  const rows = await db
    .selectFrom('exercises')
    .innerJoin('courses', 'courses.id', 'exercises.courseId')
    .innerJoin('chapters', 'chapters.id', 'exercises.chapterId')
    .innerJoin('versions', 'versions.id', 'exercises.versionId')
    .leftJoin('solves', (join) =>
      join.onRef('solves.exerciseId', '=', 'exercises.id').on('userId', '=', actor?.id ?? null),
    )
    .select(['exercises.slug', 'chapters.id as chapterId', 'manifest', 'awardId'])
    .select(['exercises.id', 'courses.private'])
    .where('exercises.courseId', '=', courseId)
    .orderBy('chapters.position')
    .orderBy('chapters.id')
    .orderBy('exercises.position')
    .orderBy('exercises.id')
    .execute();
  const privateIds = rows.filter((row) => row.private).map(({ id }) => id);
  const unopened = await unopenedExercises(db, actor, privateIds);
  const opened = rows.filter(({ id }) => !unopened.has(id));
  return mapGivingWay(opened, ({ slug, chapterId, manifest, awardId }) => {
    const { title, difficulty, tags, xp } = decodeManifest(manifest);
    return { slug, chapterId, title, difficulty, tags, xp, solved: awardId !== null };
  });
}
