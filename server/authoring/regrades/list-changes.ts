import { type RawBuilder, sql } from 'kysely';
import { slicesOf, sortGivingWay } from '../../../db/give-way.ts';
import { listed } from '../../../db/listed.ts';
import type { Database } from '../../../db/open-database.ts';
import { decodeManifest, decodeVerdict } from '../../base/stored-json.ts';
import { passedShareOf } from '../../classes/assignments/scoring.ts';
import { type Regrade, REGRADE_PAGE_SIZE, type RegradeChange } from '../../contract/index.ts';
import { publicName } from '../../identity/accounts/users.ts';
import { isOutOfScope, type Scope } from './scope.ts';

type Figure = `${'old' | 'new'}${'Score' | 'Passed'}` | 'passesAnyway' | 'gains' | 'losses' | 'xp';
type Learner = Record<Figure, number> & { name: string; userId: string };

const LEARNERS_AT_ONCE = 200;

/**
 * A page of the learners for whom applying it, with losses allowed, would raise or lower a result.
 * Those who would start or stop passing come first.
 */
export async function listChanges(
  db: Database,
  regradeId: number,
  scope: Scope,
  { xp, offset }: { xp: number; offset: number },
): Promise<Pick<Regrade, 'changes' | 'changeCount'>> {
  const { exerciseId } = scope;
  const affected = await db
    .selectFrom('regradeItems')
    .innerJoin('submissions', 'submissions.id', 'submissionId')
    .select('userId')
    .where('regradeId', '=', regradeId)
    .where('effect', 'in', ['gain', 'loss'])
    .execute();
  const userIds = [...new Set(affected.map(({ userId }) => userId))].sort();
  const found: Learner[] = [];
  for (const some of slicesOf(userIds, LEARNERS_AT_ONCE))
    found.push(...(await readLearners(db, regradeId, scope, xp, some)));
  const isSteady = (one: Learner): number =>
    Number(one.passesAnyway || one.oldPassed === one.newPassed);
  const rows = await sortGivingWay(
    found,
    (a, b) => isSteady(a) - isSteady(b) || Number(a.name > b.name) - Number(a.name < b.name),
  );

  const changes = rows.slice(offset, offset + REGRADE_PAGE_SIZE).map(async (row) => {
    const { name, userId, gains, losses, xp, passesAnyway } = row;
    const otherScore = await bestScoreOf(db, otherWork(regradeId, exerciseId, userId));
    const best = (passed: number, score: number): RegradeChange['before'] => ({
      passed: Boolean(passed || passesAnyway),
      score: Math.max(score, otherScore),
    });
    const [before, after] = [best(row.oldPassed, row.oldScore), best(row.newPassed, row.newScore)];
    return { name: publicName(name), before, after, gains, losses, xp };
  });
  return { changes: await Promise.all(changes), changeCount: rows.length };
}

async function readLearners(
  db: Database,
  regradeId: number,
  scope: Scope,
  xp: number,
  userIds: string[],
): Promise<Learner[]> {
  const { exerciseId } = scope;
  const { rows } = await sql<Learner>`
    with items as materialized (
      select regradeItems.*, userId, not ${isOutOfScope(scope)} as applies
      from submissions indexed by submissionsByUser
      cross join regradeItems on regradeId = ${regradeId} and submissionId = submissions.id
      where userId in ${listed(JSON.stringify(userIds))} and exerciseId = ${exerciseId} and effect <> 'fault'
    ), regraded as (
      select userId,
        max(oldScore) as oldScore, max(iif(applies, newScore, oldScore)) as newScore,
        max(oldPassed) as oldPassed, max(iif(applies, newPassed, oldPassed)) as newPassed,
        sum(applies and effect = 'gain') as gains, sum(applies and effect = 'loss') as losses
      from items
      group by userId having gains + losses > 0
    ), learners as (
      select *, exists (
        select 1 ${otherWork(regradeId, exerciseId, sql`regraded.userId`)} and status = 'passed'
      ) as passesAnyway from regraded
    )
    select name, learners.*, case
      when awards.id is null then newPassed * ${xp}
      when newPassed or passesAnyway then 0
      else -awards.xp
    end as xp
    from learners
    join users on users.id = learners.userId
    left join solves on solves.userId = learners.userId and solves.exerciseId = ${exerciseId}
    left join awards on awards.id = awardId
    order by users.id`.execute(db);
  return rows;
}

/** A learner's gradings that the regrade leaves alone, such as those of work on the new version. */
function otherWork(regradeId: number, exerciseId: number, userId: unknown): RawBuilder<unknown> {
  return sql`from submissions
    join gradings on gradings.id = gradingId
    join versions on versions.id = gradings.versionId
    where userId = ${userId} and submissions.exerciseId = ${exerciseId} and not exists (
      select 1 from regradeItems
      where regradeId = ${regradeId} and submissionId = submissions.id and effect <> 'fault')`;
}

async function bestScoreOf(db: Database, work: RawBuilder<unknown>): Promise<number> {
  const query = sql<{ verdict: string; manifest: string }>`select verdict, manifest ${work}`;
  return (await query.execute(db)).rows.reduce(
    (best, { verdict, manifest }) =>
      Math.max(best, passedShareOf(decodeVerdict(verdict), decodeManifest(manifest))),
    0,
  );
}
