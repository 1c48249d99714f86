import type { Insertable, Selectable } from 'kysely';
import type { Database } from '../../../db/open-database.ts';
import type { Tables } from '../../../db/tables.ts';
import { audit, type Operator } from '../../base/audit.ts';
import { notFound, Refusal } from '../../base/refusal.ts';
import { siteUrl } from '../../base/settings.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import { decodeStrings } from '../../base/stored-json.ts';
import type { LmsSetup, Platform, PlatformChange, PlatformFields } from '../../contract/index.ts';
import { toolAddresses } from './tool-configuration.ts';

export function addPlatform(store: Store, by: Operator, fields: PlatformFields): Promise<Platform> {
  return inTransaction(store, async (store) => {
    const row = await store.db
      .insertInto('ltiPlatforms')
      .values(await toRow(store.db, fields))
      .returningAll()
      .executeTakeFirstOrThrow();
    await audit(store, by, 'lms-added', { issuer: row.issuer, clientId: row.clientId });
    return fromRow(row);
  });
}

export function changePlatform(
  store: Store,
  by: Operator,
  id: number,
  { sameLms, ...fields }: PlatformChange,
): Promise<Platform> {
  return inTransaction(store, async (store) => {
    const { db } = store;
    const before = await findPlatform(db, id);
    if (fields.issuer !== before.issuer && !sameLms && (await hasAccounts(db, before.issuer)))
      throw new Refusal('issuer-in-use');
    const row = await db
      .updateTable('ltiPlatforms')
      .set(await toRow(db, fields, id))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await followIssuer(db, before.issuer, row.issuer);
    await audit(store, by, 'lms-changed', fields);
    return fromRow(row);
  });
}

async function hasAccounts(db: Database, issuer: string): Promise<boolean> {
  const identities = db.selectFrom('ltiIdentities').select('userId').where('issuer', '=', issuer);
  return (await identities.limit(1).executeTakeFirst()) !== undefined;
}

/** An LMS that moves to another address keeps its people, so their accounts follow it. */
async function followIssuer(db: Database, from: string, to: string): Promise<void> {
  if ((await platformsWhere(db, { issuer: from })).length > 0) return;
  const known = db.selectFrom('ltiIdentities').select('subject').where('issuer', '=', to);
  await db
    .updateTable('ltiIdentities')
    .set({ issuer: to })
    .where('issuer', '=', from)
    .where('subject', 'not in', known)
    .execute();
}

export function removePlatform(store: Store, by: Operator, id: number): Promise<void> {
  return inTransaction(store, async (store) => {
    const { issuer, clientId } = await findPlatform(store.db, id);
    await store.db.deleteFrom('ltiPlatforms').where('id', '=', id).execute();
    await audit(store, by, 'lms-removed', { issuer, clientId });
  });
}

export async function readLmsSetup(db: Database): Promise<LmsSetup> {
  const courses = await db.selectFrom('ltiCourses').select('platformId').execute();
  const key = db.selectFrom('ltiKeys').select('createdAt').where('retiredAt', 'is', null);
  return {
    addresses: toolAddresses(await siteUrl(db)),
    platforms: (await platformsWhere(db, {})).map((platform) => ({
      ...platform,
      classCount: courses.filter(({ platformId }) => platformId === platform.id).length,
    })),
    keyCreatedAt: (await key.executeTakeFirst())?.createdAt ?? null,
  };
}

export async function findPlatform(db: Database, id: number): Promise<Platform> {
  const [platform] = await platformsWhere(db, { id });
  if (!platform) throw notFound('platform')();
  return platform;
}

export async function platformsWhere(
  db: Database,
  wanted: Partial<Pick<Platform, 'id' | 'issuer' | 'clientId'>>,
): Promise<Platform[]> {
  const rows = db.selectFrom('ltiPlatforms').selectAll().orderBy('id');
  return (await rows.where(({ and }) => and(wanted)).execute()).map(fromRow);
}

/** Plain HTTP would let a third party supply the keys. It is only for trying a site that has no TLS either. */
export async function requireTls(db: Database, urls: string[]): Promise<void> {
  const plain = urls.find((url) => new URL(url).protocol !== 'https:');
  if (plain && (await siteUrl(db)).startsWith('https:'))
    throw new Refusal('https-required', `${plain} must start with https, as this site does.`);
}

async function toRow(
  db: Database,
  fields: PlatformFields,
  ownId?: number,
): Promise<Insertable<Tables['ltiPlatforms']>> {
  const { issuer, clientId, authUrl, tokenUrl, jwksUrl, audience } = fields;
  const [twin] = await platformsWhere(db, { issuer, clientId });
  if (twin && twin.id !== ownId) throw new Refusal('platform-exists');
  const origins = fields.serviceOrigins.map((url) => new URL(url).origin);
  await requireTls(db, [authUrl, tokenUrl, jwksUrl, ...origins]);
  return {
    ...{ issuer, clientId, authUrl, tokenUrl, jwksUrl, audience },
    deploymentIds: JSON.stringify([...new Set(fields.deploymentIds)]),
    serviceOrigins: JSON.stringify([...new Set(origins)]),
  };
}

function fromRow(row: Selectable<Tables['ltiPlatforms']>): Platform {
  return {
    ...row,
    deploymentIds: decodeStrings(row.deploymentIds),
    serviceOrigins: decodeStrings(row.serviceOrigins),
  };
}
