import type { Database } from '../../../db/open-database.ts';
import { lookup } from '../../../db/precompiled.ts';
import type { Bundle } from '../../../grader/schemas/bundle.ts';
import type { Store } from '../../base/store.ts';
import { decodeBundle } from '../../base/stored-json.ts';

/** By hash, for as long as any is in use: a queue of 2,000 submissions then holds one copy. */
const bundles = new Map<string, WeakRef<Bundle>>();
const hashesOf = lookup((db, { versionId }: { versionId: number }) =>
  db.selectFrom('versions').select('hash').where('id', '=', versionId),
);

/** Returns the id of the version with this content, adding it if it is new. */
export async function storeVersion(
  { db, now }: Store,
  exerciseId: number,
  bundle: Bundle,
): Promise<number> {
  const key = { exerciseId, hash: bundle.hash };
  const content = { manifest: JSON.stringify(bundle.manifest), bundle: JSON.stringify(bundle) };
  await db
    .insertInto('versions')
    .values({ ...key, ...content, createdAt: now().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = db.selectFrom('versions').where(({ and }) => and(key));
  return (await stored.select('id').executeTakeFirstOrThrow()).id;
}

/** The bundle is shared: don't change it. */
export async function readBundle(db: Database, versionId: number): Promise<Bundle> {
  const [{ hash = '' } = {}] = await hashesOf(db, { versionId });
  const held = bundles.get(hash)?.deref();
  if (held) return held;
  const version = db.selectFrom('versions').select('bundle').where('id', '=', versionId);
  const bundle = decodeBundle((await version.executeTakeFirstOrThrow()).bundle);
  bundles.set(hash, new WeakRef(bundle));
  return bundle;
}
