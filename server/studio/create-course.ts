import { planCourse } from '../../grader/exercises/build-course.ts';
import {
  filesUnder,
  markdownByLanguage,
  normaliseFiles,
  sizeProblems,
} from '../../grader/exercises/files.ts';
import { formatProblem, inFolder } from '../../grader/exercises/problem.ts';
import type { CourseManifest } from '../../grader/schemas/manifest.ts';
import { problemAt } from '../../grader/schemas/problem.ts';
import type { Actor } from '../accounts/actor.ts';
import { audit } from '../admin/audit.ts';
import { type Files, type Problem, slugSchema, type Titled } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';
import { inTransaction, type Store } from '../services.ts';
import { addDraft } from './create-exercise.ts';
import { storeChapter } from './outline.ts';
import { readZip } from './read-zip.ts';

export async function createCourse(
  store: Store,
  actor: Actor,
  { slug, title }: Titled,
): Promise<Titled> {
  const first = { slug: 'exercises', title: { en: 'Exercises', fr: 'Exercices' }, exercises: [] };
  await inTransaction(store, (store) =>
    addCourse(store, actor, slug, { title, chapters: [first] }, {}),
  );
  return { slug, title };
}

/** Exercises come in as drafts, since only a check publishes one. Broken ones can be mended there. */
export async function importCourse(
  store: Store,
  actor: Actor,
  slug: string,
  zip: Uint8Array,
): Promise<Titled> {
  const files = normaliseFiles(readZip(zip));
  const { manifest, slugs, ownFiles, problems } = planCourse(slug, files);
  if (slugs.length === 0 && !('course.yaml' in files)) {
    throw new Refusal('invalid-course', 'The zip has no course.yaml and no folder of an exercise.');
  }
  problems.push(...slugs.flatMap((name) => folderProblems(name, files)));
  if (problems.length > 0) {
    throw new Refusal('invalid-course', problems.slice(0, 10).map(formatProblem).join('\n'));
  }
  await inTransaction(store, (store) => addCourse(store, actor, slug, manifest, files, ownFiles));
  return { slug, title: manifest.title };
}

function folderProblems(name: string, files: Files): Problem[] {
  if (!slugSchema.safeParse(name).success) return [problemAt(name, 'bad-folder-name', { name })];
  return inFolder(name, sizeProblems(filesUnder(name, files)));
}

async function addCourse(
  store: Store,
  actor: Actor,
  slug: string,
  { title, summary, chapters }: CourseManifest,
  files: Files,
  ownFiles: Files = {},
): Promise<void> {
  const { db } = store;
  const { id: courseId } = await db
    .insertInto('courses')
    .values({
      slug,
      origin: 'studio',
      outlineOrigin: 'studio',
      private: 1,
      title: JSON.stringify(title),
      summary: summary && JSON.stringify(summary),
      ownFiles: JSON.stringify(ownFiles),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('slug-taken'));
  await db
    .insertInto('courseMembers')
    .values({ courseId, userId: actor.id, role: 'owner' })
    .execute();
  for (const [position, chapter] of chapters.entries()) {
    const lesson = markdownByLanguage(`lessons/${chapter.slug}`, ownFiles);
    const chapterId = await storeChapter(db, { courseId, position }, { ...chapter, lesson });
    for (const [position, slug] of chapter.exercises.entries()) {
      await addDraft(db, { courseId, slug, chapterId, position }, filesUnder(slug, files));
    }
  }
  await audit(store, actor, 'course-created', { course: slug });
}
