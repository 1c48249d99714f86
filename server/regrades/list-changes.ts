import { sql } from 'kysely';
import type { Database } from '../../db/open-database.ts';
import { publicName } from '../accounts/users.ts';
import type { RegradeChange } from '../contract/index.ts';
import type { StoredRegrade } from './queries.ts';

type Figure = 'oldScore' | 'newScore' | 'oldPassed' | 'newPassed' | 'gains' | 'losses' | 'xp';

/** The learners with a submission that would do better or worse, those who would start or stop passing first. */
export async function listChanges(
  db: Database,
  { id, exerciseId }: StoredRegrade,
  xp: number,
): Promise<RegradeChange[]> {
  const { rows } = await sql<Record<Figure, number> & { name: string }>`
    with learners as (
      select userId,
        max(oldScore) as oldScore, max(newScore) as newScore,
        max(oldPassed) as oldPassed, max(newPassed) as newPassed,
        sum(effect = 'gain') as gains, sum(effect = 'loss') as losses
      from regradeItems join submissions on submissions.id = submissionId
      where regradeId = ${id} and effect <> 'fault'
      group by userId having gains + losses > 0
    )
    select name, learners.*, case
      when awards.id is null then newPassed * ${xp}
      when newPassed or exists (
        select 1 from submissions join gradings on gradings.id = gradingId
        where userId = learners.userId and exerciseId = ${exerciseId} and status = 'passed'
          and not exists (
            select 1 from regradeItems
            where regradeId = ${id} and submissionId = submissions.id and effect = 'loss'
          )
      ) then 0
      else -awards.xp
    end as xp
    from learners
    join users on users.id = learners.userId
    left join solves on solves.userId = learners.userId and solves.exerciseId = ${exerciseId}
    left join awards on awards.id = awardId
    order by oldPassed = newPassed, name, users.id`.execute(db);
  return rows.map(({ name, gains, losses, xp, ...best }) => ({
    name: publicName(name),
    before: { passed: Boolean(best.oldPassed), score: best.oldScore },
    after: { passed: Boolean(best.newPassed), score: best.newScore },
    gains,
    losses,
    xp,
  }));
}
