import type { Database } from '../../db/open-database.ts';
import type { Settings } from '../contract/index.ts';
import { inTransaction, type Store } from '../services.ts';
import { audit, type Operator } from './audit.ts';

export function readSettings(db: Database): Promise<Settings> {
  return db.selectFrom('site').select('signUp').executeTakeFirstOrThrow();
}

export function changeSettings(
  store: Store,
  operator: Operator,
  change: Partial<Settings>,
): Promise<Settings> {
  return inTransaction(store, async (store) => {
    const settings = { ...(await readSettings(store.db)), ...change };
    await store.db.updateTable('site').set(settings).execute();
    await audit(store, operator, 'settings-changed', change);
    return settings;
  });
}
