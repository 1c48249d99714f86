import type { Database } from '../../db/open-database.ts';
import type { Manifest } from '../../grader/schemas/manifest.ts';
import type { Actor } from '../accounts/actor.ts';
import {
  type ExerciseParams,
  type Regrade,
  REGRADE_PAGE_SIZE,
  type RegradeState,
} from '../contract/index.ts';
import type { Services } from '../services.ts';
import { findEditable } from '../studio/find-editable.ts';
import { listChanges } from './list-changes.ts';
import { outdatedSubmissions, ownedClasses } from './queries.ts';

export async function readRegrade(
  { db, regrades }: Services,
  actor: Actor,
  params: ExerciseParams,
  offset = 0,
): Promise<RegradeState> {
  const exercise = await findEditable(db, actor, params);
  // Sets new work going, and retries work that stopped, as on a full disk.
  regrades.wake();
  const outdated = await outdatedSubmissions(db, exercise)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return {
    outdatedCount: outdated.count,
    assignments: await pinningAssignments(db, actor, exercise),
    regrade: await latestRegrade(db, exercise.id, offset),
  };
}

export async function pinningAssignments(
  db: Database,
  actor: Actor,
  exercise: { id: number; versionId: number | null },
): Promise<RegradeState['assignments']> {
  return db
    .selectFrom('assignedExercises')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .innerJoin('classes', 'classes.id', 'classId')
    .select(['assignments.id', 'title', 'name as className'])
    .where('exerciseId', '=', exercise.id)
    .where('versionId', '!=', exercise.versionId)
    .where('classId', 'in', await ownedClasses(db, actor))
    .orderBy('assignments.id')
    .execute();
}

async function latestRegrade(
  db: Database,
  exerciseId: number,
  offset: number,
): Promise<Regrade | null> {
  const regrade = await db
    .selectFrom('regrades')
    .innerJoin('versions', 'versions.id', 'regrades.versionId')
    .selectAll('regrades')
    .select(['hash as version', 'manifest'])
    .where('regrades.exerciseId', '=', exerciseId)
    .orderBy('regrades.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!regrade) return null;

  const groups = await db
    .selectFrom('regradeItems')
    .select(({ fn }) => ['state', 'effect', fn.countAll<number>().as('count')])
    .where('regradeId', '=', regrade.id)
    .groupBy(['state', 'effect'])
    .execute();
  const counts = { waiting: 0, graded: 0, applied: 0, kept: 0 };
  for (const { state, count } of groups) counts[state] += count;
  const { xp } = JSON.parse(regrade.manifest) as Manifest;
  const changes = regrade.status === 'previewed' ? await listChanges(db, regrade, xp) : [];
  return {
    ...regrade,
    allowLosses: Boolean(regrade.allowLosses),
    counts,
    faults: groups.find(({ effect }) => effect === 'fault')?.count ?? 0,
    changes: changes.slice(offset, offset + REGRADE_PAGE_SIZE),
    changeCount: changes.length,
  };
}
