// The assignments that have an exercise, as they stand for a learner. It reads no marks.
import { type Expression, type Selectable, sql, type SqlBool } from 'kysely';
import { mapGivingWay } from '../../../db/give-way.ts';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import { lookup, type Precompiled, precompiled } from '../../../db/precompiled.ts';
import type { Tables } from '../../../db/tables.ts';
import type { LearnerTerms } from '../../contract/index.ts';
import { fromFlagColumns } from './flags.ts';
import { type Allowance, describeTerms, termsOf } from './terms.ts';

export interface OwnAssignment extends LearnerTerms {
  exerciseId: number;
  assignedExerciseId: number;
  versionId: number;
  /** These two are null for staff. */
  memberId: number | null;
  userId: string | null;
  /** These three are for the class as a whole. */
  archived: boolean;
  resultsReleased: boolean;
  answersReleased: boolean;
}

/** In one class. Without a member, they stand as for a learner who has been granted nothing. */
export async function assignmentsInClass(
  db: Database,
  wanted: InClass,
  time: string,
): Promise<OwnAssignment[]> {
  return (await inClass(db, wanted)).map((row) => describe(row, time));
}

/** In every class that these users follow. Without `withArchived`, only those whose rules hold. */
export async function assignmentsOfLearners(
  db: Database,
  wanted: {
    userIds: string[];
    exerciseIds: number[];
    withArchived?: boolean;
    withRemoved?: boolean;
  },
  time: string,
): Promise<OwnAssignment[]> {
  const rows = await ofLearners(db, {
    users: JSON.stringify(wanted.userIds),
    exercises: JSON.stringify(wanted.exerciseIds),
    withRemoved: Number(wanted.withRemoved ?? false),
  });
  const all = await mapGivingWay(rows, (row) => describe(row, time));
  return wanted.withArchived ? all : all.filter(hasRulesInForce);
}

/** Archiving a class lifts an assignment's rules, but not from a learner whose time still runs. */
export function hasRulesInForce({ archived, state }: OwnAssignment): boolean {
  return !archived || state === 'open';
}

type InClass = { classId: number; exerciseId: number; memberId: number | null };

const inClass = rowsWhere(lookup, ({ classId, exerciseId, memberId }: InClass) => ({
  isMember: sql`member.id = ${memberId}`,
  isWanted: sql`assignments.classId = ${classId} and exerciseId = ${exerciseId}`,
}));

const ofLearners = rowsWhere(
  precompiled,
  ({
    users,
    exercises,
    withRemoved,
  }: {
    users: string;
    exercises: string;
    withRemoved: number;
  }) => ({
    isMember: sql`member.classId = assignments.classId`,
    isWanted: sql`member.userId in ${listed(users)} and (${withRemoved} or removed = 0)
      and exerciseId in ${listed(exercises)}`,
  }),
);

type Row = Selectable<Tables['assignments']> &
  Pick<OwnAssignment, 'exerciseId' | 'assignedExerciseId' | 'versionId' | 'memberId' | 'userId'> &
  Pick<Allowance, 'extraAttempts' | 'timeFactor' | 'startedAt'> & {
    archived: number;
    ownOpensAt: string | null;
    ownDeadline: string | null;
    ownMinutes: number | null;
  };

function rowsWhere<Args extends Record<string, string | number | null>>(
  prepare: typeof precompiled,
  filters: (args: Args) => Record<'isMember' | 'isWanted', Expression<SqlBool>>,
): Precompiled<Args, Row> {
  return prepare((db, args: Args) =>
    db
      .selectFrom('assignments')
      .innerJoin('assignedExercises as assigned', 'assigned.assignmentId', 'assignments.id')
      .innerJoin('classes', 'classes.id', 'assignments.classId')
      .leftJoin('classMembers as member', (join) => join.on(filters(args).isMember))
      .leftJoin('extensions', (join) =>
        join
          .onRef('extensions.assignmentId', '=', 'assignments.id')
          .onRef('extensions.memberId', '=', 'member.id'),
      )
      .leftJoin('sittings', (join) =>
        join
          .onRef('sittings.assignmentId', '=', 'assignments.id')
          .onRef('sittings.memberId', '=', 'member.id'),
      )
      .selectAll('assignments')
      .select(['exerciseId', 'assigned.id as assignedExerciseId', 'versionId', 'archived'])
      .$narrowType<{ exerciseId: number; versionId: number }>()
      .select(['member.id as memberId', 'member.userId', 'timeFactor', 'startedAt'])
      .select(['extensions.opensAt as ownOpensAt', 'extensions.deadline as ownDeadline'])
      .select(['extensions.extraMinutes as ownMinutes', 'extraAttempts'])
      .where(filters(args).isWanted),
  );
}

function describe(row: Row, time: string): OwnAssignment {
  const { exerciseId, assignedExerciseId, versionId, memberId, userId } = row;
  const { ownOpensAt, ownDeadline, ownMinutes } = row;
  const rules = fromFlagColumns(row);
  const own = { ...row, opensAt: ownOpensAt, deadline: ownDeadline, extraMinutes: ownMinutes };
  return {
    ...describeTerms(rules, termsOf(rules, own), time),
    exerciseId,
    assignedExerciseId,
    versionId,
    memberId,
    userId,
    archived: Boolean(row.archived),
    resultsReleased: rules.resultsReleased,
    answersReleased: rules.answersReleased,
  };
}
