import { markdownByLanguage } from '../../../grader/exercises/files.ts';
import type { CourseManifest } from '../../../grader/schemas/manifest.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import type { Files, Titled } from '../../contract/index.ts';
import { addDraft } from './create-exercise.ts';
import { storeChapter } from './outline.ts';
import type { DraftColumns } from './save-draft.ts';

export async function createCourse(
  store: Store,
  actor: Actor,
  { slug, title }: Titled,
): Promise<Titled> {
  const first = { slug: 'exercises', title: { en: 'Exercises', fr: 'Exercices' }, exercises: [] };
  await inTransaction(store, (store) =>
    addCourse(store, actor, slug, { title, chapters: [first] }),
  );
  return { slug, title };
}

export async function addCourse(
  store: Store,
  actor: Actor,
  slug: string,
  { title, summary, languages, chapters }: CourseManifest,
  drafts = new Map<string, DraftColumns>(),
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
      languages: languages && JSON.stringify(languages),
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
      const draft = drafts.get(slug);
      if (draft) await addDraft(db, { courseId, slug, chapterId, position }, draft);
    }
  }
  await audit(store, actor, 'course-created', { course: slug });
}
