import { precompiled } from '../../../db/precompiled.ts';
import type { Actor } from '../../base/actor.ts';
import { addJob } from '../../base/jobs/jobs.ts';
import type { Store } from '../../base/store.ts';
import type { OwnAssignment } from '../../classes/assignments/own-assignments.ts';
import type { AnswerColumns } from '../answers.ts';

type Draft = Record<'userId' | 'savedAt' | 'code', string> & {
  assignedExerciseId: number;
  files: string | null;
};
type Save = { assignmentId: number; memberId: number | null; savedAt: string };

const updateDraft = precompiled((db, { assignedExerciseId, userId, savedAt, code, files }: Draft) =>
  db
    .updateTable('examDrafts')
    .set({ savedAt, code, files })
    .where(({ and }) => and({ assignedExerciseId, userId }))
    .returning('userId'),
);

const noteSave = precompiled((db, { assignmentId, memberId, savedAt }: Save) =>
  db
    .updateTable('sittings')
    .set({ savedAt })
    .where('assignmentId', '=', assignmentId)
    .where('memberId', '=', memberId),
);

/** Makes this the draft that is handed in when the sitting ends. Call it in a transaction. */
export async function keepExamDraft(
  store: Store,
  { id: userId, askedAt: savedAt }: Actor,
  { id: assignmentId, assignedExerciseId, memberId }: OwnAssignment,
  { code, files }: AnswerColumns,
): Promise<void> {
  const { db } = store;
  const draft = { assignedExerciseId, userId, savedAt, code, files };
  await noteSave(db, { assignmentId, memberId, savedAt });
  if ((await updateDraft(db, draft)).length > 0) return;
  await db.insertInto('examDrafts').values(draft).execute();
  await addJob(store, 'exam-drafts', assignmentId, { delayMs: 1000 });
}
