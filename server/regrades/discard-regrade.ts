import type { Actor } from '../accounts/actor.ts';
import type { RegradeParams, RegradeState } from '../contract/index.ts';
import { Refusal } from '../refusal.ts';
import { inTransaction, type Services } from '../services.ts';
import { findEditable } from '../studio/find-editable.ts';
import { findRegrade } from './queries.ts';
import { readRegrade } from './read-regrade.ts';

export async function discardRegrade(
  services: Services,
  actor: Actor,
  params: RegradeParams,
): Promise<RegradeState> {
  await inTransaction(services, async ({ db }) => {
    const exercise = await findEditable(db, actor, params);
    const { id, status } = await findRegrade(db, exercise.id, params.id);
    if (status === 'applying' || status === 'applied') throw new Refusal('regrade-conflict');
    await db.deleteFrom('regrades').where('id', '=', id).execute();
  });
  return readRegrade(services, actor, params);
}
