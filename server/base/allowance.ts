// What each account may store, and how often it may change things. Triggers count its submissions
// and drafts. Anything else counts by what the database grew in the account's transactions.
import { sql } from 'kysely';
import type { Database } from '../../db/open-database.ts';
import { lookup } from '../../db/precompiled.ts';
import type { Actor } from './actor.ts';
import { ALLOWANCE } from './allowance-limits.ts';
import { Refusal } from './refusal.ts';
import type { Meter } from './store.ts';

/** `storageMb` is the operator's figure for a learner. */
export interface Allowed {
  db: Database;
  storageMb?: number;
}

interface Terms {
  /** The refusal for an account that is too fast. With null, none is. */
  tooOften: 'too-many-changes' | 'too-many-submissions' | null;
  /** How much of its storage the account may have used, where that is not 1. */
  share?: number;
  /** Asked only if the account would be refused. */
  isExempt?: () => Promise<boolean>;
}

/** Refuses an account that stores too much or too fast. */
export async function requireAllowance(
  { db, storageMb = ALLOWANCE.storageMb }: Allowed,
  { id: userId, role, askedAt }: Actor,
  { tooOften, share = 1, isExempt }: Terms,
): Promise<void> {
  const [used] = await readAllowance(db, { userId });
  if (!used) return;
  const factor = role === 'learner' ? 1 : ALLOWANCE.factorForStaff;
  const isFull = used.bytes >= storageMb * factor * share * 1024 ** 2;
  const isHasty =
    askedAt.startsWith(used.minute) && used.sentInMinute >= ALLOWANCE.changesInAMinute * factor;
  const code = isFull ? 'storage-full' : isHasty && tooOften;
  if (!code || (await isExempt?.())) return;
  if (isFull) throw new Refusal(code, `This account may store ${storageMb * factor} MB.`);
  throw new Refusal(code).retryAfter(60 - new Date(askedAt).getUTCSeconds());
}

const readAllowance = lookup((db, { userId }: { userId: string }) =>
  db.selectFrom('allowances').selectAll().where('userId', '=', userId),
);

/** For one request, which counts as one change however many transactions it takes. */
export function meterFor({ id: userId, askedAt }: Actor): Meter {
  let uncounted = 1;
  return async (db, work) => {
    const before = await bytesInUse(db);
    const result = await work();
    const bytes = (await bytesInUse(db)) - before;
    await sql`insert into allowances
      select id, max(${bytes}, 0), ${askedAt.slice(0, 16)}, ${uncounted} from users where id = ${userId}
      on conflict do update set
        bytes = max(bytes + ${bytes}, 0),
        sentInMinute = iif(minute = excluded.minute, sentInMinute, 0) + excluded.sentInMinute,
        minute = excluded.minute`.execute(db);
    uncounted = 0;
    return result;
  };
}

async function bytesInUse(db: Database): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  return rows[0]?.bytes ?? 0;
}
