import { sql } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { decodeManifest } from '../../base/stored-json.ts';
import type { ExerciseParams, Regrade, RegradeQuery, RegradeState } from '../../contract/index.ts';
import { findEditable } from '../studio/find-editable.ts';
import { listChanges } from './list-changes.ts';
import { pinsOnOldTests } from './old-tests.ts';
import { outdatedSubmissions } from './queries.ts';
import { isPinnedElsewhere, type Scope, scopeOf } from './scope.ts';

export async function readRegrade(
  { db }: Store,
  actor: Actor,
  params: ExerciseParams,
  { offset, leftPinned }: RegradeQuery = { offset: 0, leftPinned: [] },
): Promise<RegradeState> {
  const exercise = await findEditable(db, actor, params);
  const scope = await scopeOf(db, actor, exercise, (id) => !leftPinned.includes(id));
  const outdated = await outdatedSubmissions(db, exercise)
    .where(({ not }) => not(isPinnedElsewhere(scope, sql`submissions.id`)))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const pins = await pinsOnOldTests(db, { exerciseId: exercise.id });
  const others = pins
    .map(({ classId }) => classId)
    .filter((id) => !scope.ownedClasses.includes(id));
  return {
    otherClassCount: new Set(others).size,
    outdatedCount: outdated.count,
    assignments: scope.movable,
    regrade: await latestRegrade(db, scope, offset),
  };
}

async function latestRegrade(db: Database, scope: Scope, offset: number): Promise<Regrade | null> {
  const regrade = await db
    .selectFrom('regrades')
    .innerJoin('versions', 'versions.id', 'regrades.versionId')
    .selectAll('regrades')
    .select(['hash as version', 'manifest'])
    .where('regrades.exerciseId', '=', scope.exerciseId)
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
  const { xp } = decodeManifest(regrade.manifest);
  const page =
    regrade.status === 'previewed' && (await listChanges(db, regrade.id, scope, { xp, offset }));
  return {
    ...regrade,
    allowLosses: Boolean(regrade.allowLosses),
    counts,
    faults: groups.find(({ effect }) => effect === 'fault')?.count ?? 0,
    ...(page || { changes: [], changeCount: 0 }),
  };
}
