// Which of an exam's drafts are to be handed in.
import type { Selectable } from 'kysely';
import { filterGivingWay } from '../../../db/give-way.ts';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';
import type { Store } from '../../base/store.ts';
import { readTerms } from '../../classes/assignments/marks.ts';
import type { OwnTerms } from '../../classes/assignments/terms.ts';
import { withholdsResults } from '../../contract/index.ts';

/** For a request that came in time, and has yet to be stored. */
const GRACE_MS = 1000;

export interface Due {
  assignedExerciseId: number;
  exerciseId: number;
  versionId: number;
  userId: string;
  memberId: number;
  terms: OwnTerms;
  /** Its own assignment, if that withholds results. */
  withheldBy?: number;
}

/** Undefined if no member has a draft. It reads a row for each member, however many drafts they have. */
export async function findHolders(
  { db, now }: Store,
  assignmentId: number,
): Promise<{ outOfTime: number[]; exerciseCount: number } | undefined> {
  const assignment = await readAssignment(db, assignmentId);
  if (!assignment) return undefined;
  const exercises = db
    .selectFrom('assignedExercises')
    .select('id')
    .where('assignmentId', '=', assignmentId);
  const members = await db
    .selectFrom('classMembers as member')
    .select('id')
    .where('classId', '=', assignment.classId)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('examDrafts')
          .select('savedAt')
          .whereRef('examDrafts.userId', '=', 'member.userId')
          .where('assignedExerciseId', 'in', exercises),
      ),
    )
    .execute();
  if (members.length === 0) return undefined;
  const ids = members.map(({ id }) => id);
  const termsFor = await readTerms(db, assignment, ids);
  const time = now();
  return {
    outOfTime: await filterGivingWay(ids, (id) => hasEnded(termsFor(id), time)),
    exerciseCount: (await exercises.execute()).length,
  };
}

/** Call it in the transaction that hands them in, since staff may just have added time. */
export async function listDue(
  { db, now }: Store,
  assignmentId: number,
  memberIds: number[],
): Promise<Due[]> {
  const assignment = await readAssignment(db, assignmentId);
  if (!assignment) return [];
  const drafts = await db
    .selectFrom('examDrafts')
    .innerJoin('assignedExercises', 'assignedExercises.id', 'assignedExerciseId')
    .innerJoin('classMembers as member', 'member.userId', 'examDrafts.userId')
    .select([
      'assignedExerciseId',
      'exerciseId',
      'versionId',
      'examDrafts.userId',
      'member.id as memberId',
    ])
    .where('assignmentId', '=', assignmentId)
    .where('member.id', 'in', memberIds)
    .$narrowType<{ exerciseId: number; versionId: number }>()
    .execute();
  const termsFor = await readTerms(db, assignment, memberIds);
  const withheldBy = withholdsResults(assignment) ? assignmentId : undefined;
  return drafts
    .map((draft) => ({ ...draft, terms: termsFor(draft.memberId), withheldBy }))
    .filter(({ terms }) => hasEnded(terms, now()));
}

function hasEnded({ deadline }: OwnTerms, time: Date): boolean {
  return Date.parse(deadline) + GRACE_MS < time.getTime();
}

function readAssignment(
  db: Database,
  id: number,
): Promise<Selectable<Tables['assignments']> | undefined> {
  return db.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirst();
}
