import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import { parseManifest } from '../../../grader/exercises/exercise.ts';
import { normaliseFiles, sizeProblems } from '../../../grader/exercises/files.ts';
import { formatProblem } from '../../../grader/exercises/problem.ts';
import { isBinary, isContentFile } from '../../../grader/schemas/content-files.ts';
import type { Actor } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import type { ExerciseParams, FileChange, Files, StudioDraft, Text } from '../../contract/index.ts';
import { type Editable, findEditable } from './find-editable.ts';
import { readStudioDraft } from './read-draft.ts';
import { staysInside } from './read-zip.ts';

/** Two editors' changes to different files both stand. A retried save changes nothing more. */
export async function saveStudioDraft(
  store: Store,
  actor: Actor,
  params: ExerciseParams,
  changes: FileChange[],
): Promise<StudioDraft> {
  await inTransaction(store, async ({ db }) => {
    const exercise = await findEditable(db, actor, params);
    const edited = new Map(Object.entries(exercise.files));
    for (const { path, from, to } of changes) {
      if (!isContentFile(path) || !staysInside(path)) {
        throw new Refusal('invalid-request', `An exercise cannot have a file named ${path}.`);
      }
      if (to && isBinary(path) && !z.base64().safeParse(to).success) {
        throw new Refusal('invalid-request', `Send the bytes of ${path} in base64.`);
      }
      if (![from, to].includes(edited.get(path) ?? null)) {
        throw new Refusal('edit-conflict', `Someone else has changed ${path}.`);
      }
      if (to === null) edited.delete(path);
      else edited.set(path, to);
    }
    if (!edited.has('exercise.yaml') && 'exercise.yaml' in exercise.files) {
      throw new Refusal('invalid-request', 'An exercise needs its exercise.yaml.');
    }
    const files = normaliseFiles(Object.fromEntries(edited));
    const [tooLarge] = sizeProblems(files);
    if (tooLarge) throw new Refusal('body-too-large', formatProblem(tooLarge));
    for (const { path } of changes) {
      const edit = { exerciseId: exercise.id, path, userId: actor.id };
      await db.insertInto('studioEdits').orIgnore().values(edit).execute();
    }
    await storeDraft(db, { ...exercise, files });
  });
  return readStudioDraft(store.db, actor, params);
}

/** Files that are those being served need no draft, and so follow later changes of version. */
export async function storeDraft(
  db: Database,
  { id, title, files, servedFiles }: Pick<Editable, 'id' | 'title' | 'files' | 'servedFiles'>,
): Promise<void> {
  await db.deleteFrom('studioDrafts').where('exerciseId', '=', id).execute();
  if (servedFiles) {
    const published = Object.keys(servedFiles).filter((path) => files[path] === servedFiles[path]);
    const edits = db.deleteFrom('studioEdits').where('exerciseId', '=', id);
    await edits.where('path', 'in', published).execute();
  }
  if (isDeepStrictEqual(files, servedFiles)) return;
  await insertDraft(db, { exerciseId: id, ...draftColumns(files, title) });
}

export type DraftColumns = Record<'title' | 'files', string>;

/** `title` serves if the files give none. For a whole course, call it before the transaction. */
export function draftColumns(files: Files, title: Text): DraftColumns {
  return {
    title: JSON.stringify(parseManifest(files).value?.title ?? title),
    files: JSON.stringify(files),
  };
}

export const insertDraft = precompiled((db, draft: DraftColumns & { exerciseId: number }) =>
  db.replaceInto('studioDrafts').values({ ...draft }),
);
