import type { Database } from '../../../db/open-database.ts';

interface Exercise {
  publishedAt: string | null;
  solvedAt: string | null;
}

/**
 * The sizes of the chapters and the courses that the user has ever had wholly solved. They stay
 * completed when their course is archived, made private or given more exercises.
 */
export async function completedGroups(
  db: Database,
  userId: string,
): Promise<Record<'chapters' | 'courses', number[]>> {
  const exercises = await db
    .selectFrom('exercises')
    .leftJoin('solves', (join) =>
      join.onRef('solves.exerciseId', '=', 'exercises.id').on('solves.userId', '=', userId),
    )
    .leftJoin('awards', 'awards.id', 'solves.awardId')
    .select(['courseId', 'chapterId', 'awardedAt as solvedAt'])
    .select(({ selectFrom }) =>
      selectFrom('versions')
        .select(({ fn }) => fn.min('versions.createdAt').as('first'))
        .whereRef('versions.exerciseId', '=', 'exercises.id')
        .as('publishedAt'),
    )
    .where(({ eb }) => eb('exercises.versionId', 'is not', null).or('awardId', 'is not', null))
    .where('chapterId', 'is not', null)
    .execute();
  const sizesBy = (key: 'chapterId' | 'courseId'): number[] =>
    [...Map.groupBy(exercises, (one) => one[key]).values()].map(sizeWhenCompleted).filter(Boolean);
  return { chapters: sizesBy('chapterId'), courses: sizesBy('courseId') };
}

/** 0 if, after each solve, some exercise that was out by then was still to do. */
function sizeWhenCompleted(group: Exercise[]): number {
  const published = Map.groupBy(group, ({ publishedAt }) => publishedAt);
  const solves = new Set(group.map(({ solvedAt }) => solvedAt));
  const times = [...new Set([...published.keys(), ...solves])].filter((time) => time !== null);
  let [size, outCount, doneAt] = [0, 0, ''];
  for (const time of times.sort()) {
    for (const { solvedAt } of published.get(time) ?? []) {
      if (!solvedAt) return size;
      if (solvedAt > doneAt) doneAt = solvedAt;
      outCount++;
    }
    if (solves.has(time) && doneAt <= time) size = outCount;
  }
  return size;
}
