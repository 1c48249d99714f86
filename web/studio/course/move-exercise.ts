import type { PlannedChapter } from '../../../server/contract/index.ts';

/** One place up or down. Past the edge of its chapter, it goes to the near end of the next one. */
export function moveExercise(
  chapters: PlannedChapter[],
  slug: string,
  step: number,
): PlannedChapter[] {
  // A null opens each chapter, so that crossing one is a step like any other.
  const order = chapters.flatMap(({ exercises }) => [null, ...exercises]);
  const index = order.indexOf(slug);
  const lists: string[][] = [];
  for (const item of order.toSpliced(index, 1).toSpliced(Math.max(1, index + step), 0, slug)) {
    if (item === null) lists.push([]);
    else lists.at(-1)?.push(item);
  }
  return chapters.map((chapter, position) => ({ ...chapter, exercises: lists[position] ?? [] }));
}
