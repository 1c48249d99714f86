import { giveWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { borrow, type Siblings } from '../../../grader/exercises/uses.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import { exerciseIdsIn, servedOrDraftFiles } from './find-editable.ts';

/**
 * The exercises of a course, for one that uses some of them. Only those, and what they use in turn,
 * are read. `next` stands in for the exercise of its slug.
 */
export async function readSiblings(
  db: Database,
  courseId: number,
  uses: string[],
  next?: Bundle,
): Promise<Siblings> {
  const ids = uses.length > 0 ? await exerciseIdsIn(db, courseId) : new Map<string, number>();
  const borrowed = new Map<string, ReturnType<typeof borrow>>();
  const wanted = new Set(uses);
  for (const slug of wanted) {
    const id = ids.get(slug);
    const files = id && (slug === next?.slug ? next.files : await servedOrDraftFiles(db, id));
    if (!files) continue;
    borrowed.set(slug, borrow(files));
    for (const used of borrowed.get(slug)?.uses ?? []) wanted.add(used);
    await giveWay();
  }
  return { slugs: [...ids.keys()], borrow: (slug) => borrowed.get(slug) };
}
