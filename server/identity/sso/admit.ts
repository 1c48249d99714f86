import type { Database } from '../../../db/open-database.ts';
import type { Actor } from '../../base/actor.ts';
import { audit } from '../../base/audit.ts';
import { asName } from '../../base/one-line.ts';
import { Refusal } from '../../base/refusal.ts';
import { readSettings } from '../../base/settings.ts';
import { inTransaction, type Store } from '../../base/store.ts';
import {
  dropUnfinishedSignUp,
  findPasswordHash,
  takeBackAccount,
  waysIn,
} from '../accounts/credentials.ts';
import { findLink, type StoredLink } from '../accounts/links.ts';
import { createUser, findUser, markVerified } from '../accounts/users.ts';
import { addIdentity, ownerOf } from './identities.ts';
import type { Identity } from './provider.ts';

/** What sign-in needs from the classes, which are a layer above it. */
export interface Rosters {
  claimRow(store: Store, actor: Actor, memberId: number): Promise<unknown>;
  claimByAddress(store: Store, actor: Actor, email: string): Promise<void>;
  /** Whether a row awaits this address. */
  expects(db: Database, email: string): Promise<boolean>;
}

interface Arrival {
  identity: Identity;
  /** The token of the invitation or the roster's link that they came by. */
  token?: string;
  /** The account that they were signed in to, if they asked to link it. */
  attachTo?: string;
  address?: string;
}

/** Finds, links or creates the account of someone whom the provider has signed in. Returns its id. */
export function admit(services: Store & { rosters: Rosters }, arrival: Arrival): Promise<string> {
  const { rosters } = services;
  const { identity, token, address } = arrival;
  return inTransaction(services, async (store) => {
    await requireAllowedDomain(store.db, identity);
    const link = token ? await findLink(store, token) : undefined;
    const id = (await findAccount(store, arrival)) ?? (await signUp(store, rosters, arrival, link));
    const user = await findUser(store.db, { id });
    if (user.disabled) throw new Refusal('account-disabled');

    const actor = { ...user, address, askedAt: store.now().toISOString() };
    if (link?.memberId) await rosters.claimRow(store, actor, link.memberId);
    if (identity.email && identity.isVerified) {
      await markVerified(store.db, id, identity.email);
      await rosters.claimByAddress(store, actor, identity.email);
    }
    return id;
  });
}

async function requireAllowedDomain(db: Database, { email, isVerified }: Identity): Promise<void> {
  const { ssoDomains } = await readSettings(db);
  const isAllowed = isVerified && ssoDomains.some((domain) => email?.endsWith(`@${domain}`));
  if (ssoDomains.length > 0 && !isAllowed) throw new Refusal('sso-domain');
}

async function findAccount(store: Store, arrival: Arrival): Promise<string | undefined> {
  const { identity, attachTo, address } = arrival;
  const owner = await ownerOf(store.db, identity);
  if (owner && (!attachTo || attachTo === owner)) return owner;

  const id = attachTo ?? (await matchByAddress(store, identity));
  if (!id) return undefined;
  await addIdentity(store, id, identity);
  const { email } = await findUser(store.db, { id });
  await audit(store, { email, address }, 'sso-linked', { user: email });
  return id;
}

/** Anyone can sign up with someone else's address, so an address alone is seldom enough. */
async function matchByAddress(store: Store, identity: Identity): Promise<string | undefined> {
  const { db } = store;
  if (!identity.email) return undefined;
  await dropUnfinishedSignUp(store, identity.email);
  const user = await db
    .selectFrom('users')
    .select(['id', 'emailVerified'])
    .where('email', '=', identity.email)
    .executeTakeFirst();
  if (!user) return undefined;
  if (!identity.isVerified) throw new Refusal('sso-address-taken');
  // The school has given the address to someone new.
  if ((await waysIn(db, user.id)).hasSso) throw new Refusal('sso-already-linked');
  if (user.emailVerified) return user.id;

  // With passwords off, nobody could sign in to this account to link it.
  const isShutOut = !(await readSettings(db)).passwords && (await findPasswordHash(db, user.id));
  if (!isShutOut) throw new Refusal('sso-address-taken');
  await takeBackAccount(store, user.id);
  return user.id;
}

async function signUp(
  store: Store,
  rosters: Rosters,
  { identity, address }: Arrival,
  given: StoredLink | undefined,
): Promise<string> {
  const { db } = store;
  const { email, isVerified } = identity;
  if (!email) throw new Refusal('sso-no-address');
  const link = given ?? (isVerified ? await findInvitation(store, email) : undefined);
  if (link && (!link.role || (link.email ?? email) !== email)) throw new Refusal('sso-not-invited');

  const { signUp, ssoDomains } = await readSettings(db);
  const isOpen = signUp === 'open' || ssoDomains.length > 0;
  if (!isOpen && !link && !(isVerified && (await rosters.expects(db, email))))
    throw new Refusal('sso-not-invited');

  const name = identity.name ?? asName(email.replace(/@.*/, ''));
  const role = link?.role ?? 'learner';
  const { id } = await createUser(store, { name, email, role });
  await addIdentity(store, id, identity);
  if (link) {
    await db.deleteFrom('links').where('tokenHash', '=', link.tokenHash).execute();
    const details = { user: email, role, link: link.purpose };
    await audit(store, { email, address }, 'account-created', details);
  }
  return id;
}

function findInvitation({ db, now }: Store, email: string): Promise<StoredLink | undefined> {
  return db
    .selectFrom('links')
    .selectAll()
    .where(({ and }) => and({ purpose: 'invitation', email }))
    .where('expiresAt', '>', now().toISOString())
    .orderBy('expiresAt', 'desc')
    .executeTakeFirst();
}
