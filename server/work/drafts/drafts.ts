import { mapGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import { precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Actor } from '../../base/actor.ts';
import { type Allowed } from '../../base/allowance.ts';
import { Refusal } from '../../base/refusal.ts';
import type { SharedStore } from '../../base/store.ts';
import { decodeSeen } from '../../base/stored-json.ts';
import { readBundle } from '../../content/exercises/versions.ts';
import {
  type Draft,
  type ExerciseParams,
  type NewDraft,
  survivingDrafts,
} from '../../contract/index.ts';
import { fromColumns, toColumns, toColumnsAsSent } from '../answers.ts';
import { findExercise, type FoundExercise } from '../exercises/find-exercise.ts';
import { requireRoomToSave } from '../require-room.ts';
import { keepExamDraft } from './keep-exam-draft.ts';

type Address = ExerciseParams & { userId?: string; whole?: boolean };
type Key = { userId: string; exerciseId: number };

/** Returns the drafts of other writers that still stand: in conflict with this one, or ahead of it. */
export async function saveDraft(
  { db, now, commitTogether, storageMb }: SharedStore & Allowed,
  actor: Actor,
  address: Address,
  newDraft: NewDraft,
): Promise<Draft[]> {
  const { key, exercise } = await findPlace(db, actor, address);
  const { sitting, workSince } = exercise.restrictions;
  await requireRoomToSave({ db, storageMb }, actor, exercise);
  const answer =
    address.whole && newDraft.files
      ? toColumnsAsSent(newDraft.files)
      : toColumns(await readBundle(db, exercise.versionId), newDraft);
  const draft = { ...newDraft, ...fromColumns(answer), savedAt: now().toISOString() };
  return commitTogether(async (db) => {
    const stored = await readDrafts(db, key);
    const kept = survivingDrafts([draft, ...stored]);
    const isNews = kept.includes(draft);
    const replaced = stored
      .filter((one) => !kept.includes(one) && !(isNews && one.writer === draft.writer))
      .map(({ writer }) => writer);
    if (replaced.length > 0) {
      const own = db.deleteFrom('drafts').where(({ and }) => and(key));
      await own.where('writer', 'in', replaced).execute();
    }
    if (isNews) {
      await putDraft(db, { ...key, ...draft, ...answer, seen: JSON.stringify(draft.seen) });
      if (sitting && !draft.setAside) await keepExamDraft({ db, now }, actor, sitting, answer);
    }
    return kept.filter(
      ({ writer, setAside, savedAt }) =>
        writer !== draft.writer && !setAside && savedAt >= workSince,
    );
  });
}

export async function listDrafts(db: Database, actor: Actor, address: Address): Promise<Draft[]> {
  const { key, exercise } = await findPlace(db, actor, address);
  const { workSince } = exercise.restrictions;
  return survivingDrafts(await readDrafts(db, key)).filter(({ savedAt }) => savedAt >= workSince);
}

async function findPlace(
  db: Database,
  actor: Actor,
  address: Address,
): Promise<{ key: Key; exercise: FoundExercise }> {
  if (address.userId !== undefined && address.userId !== actor.id) {
    throw new Refusal('sign-in-required', 'These drafts belong to another account.');
  }
  const exercise = await findExercise(db, actor, address);
  const key = { userId: actor.id, exerciseId: exercise.id };
  return { key, exercise };
}

const putDraft = precompiled((db, row: Tables['drafts']) => {
  const { userId, exerciseId, writer, sequence, seen, setAside, savedAt, code, files } = row;
  const content = { sequence, seen, setAside, savedAt, code, files };
  return db
    .insertInto('drafts')
    .values({ userId, exerciseId, writer, ...content })
    .onConflict((conflict) => conflict.doUpdateSet(content));
});

const draftsAt = precompiled((db, { userId, exerciseId }: Key) =>
  db
    .selectFrom('drafts')
    .select(['writer', 'sequence', 'seen', 'setAside', 'savedAt', 'code', 'files'])
    .where(({ and }) => and({ userId, exerciseId })),
);

async function readDrafts(db: Database, key: Key): Promise<Draft[]> {
  const rows = await draftsAt(db, key);
  return mapGivingWay(rows, (row) => ({ ...row, ...fromColumns(row), seen: decodeSeen(row.seen) }));
}
