import { sql } from 'kysely';
import { mapGivingWay } from '../../../db/give-way.ts';
import type { Actor } from '../../base/actor.ts';
import type { Store } from '../../base/store.ts';
import { addDays, type Momentum } from '../../contract/index.ts';
import { readMe } from '../../identity/accounts/users.ts';
import { dayIn, streakOf } from './days.ts';

/** Every zone's midnight falls on a quarter of an hour, so no slot straddles two days. */
const SLOT_SECONDS = 900;
const CALENDAR_DAYS = 53 * 7;
const LEVEL_STEP_XP = 50;

/** Days are worked out from instants at each reading, so a change of time zone rewrites nothing. */
export async function readMomentum({ db, now }: Store, actor: Actor): Promise<Momentum> {
  const { xp, timeZone } = await readMe(db, actor.id);
  const sent = await db
    .selectFrom('submissions')
    .select(sql<number>`unixepoch(receivedAt) / ${sql.lit(SLOT_SECONDS)}`.as('slot'))
    .where('userId', '=', actor.id)
    .execute();

  const dayOf = dayIn(timeZone ?? 'UTC');
  const counts = new Map<string, number>();
  await mapGivingWay(
    Map.groupBy(sent, ({ slot }) => slot),
    ([slot, { length }]) => {
      const day = dayOf(slot * SLOT_SECONDS * 1000);
      counts.set(day, (counts.get(day) ?? 0) + length);
    },
  );
  const days = [...counts.keys()].sort();
  const today = dayOf(now());
  const start = addDays(today, -CALENDAR_DAYS);
  const activity = days
    .filter((day) => day > start)
    .map((day) => ({ day, submissions: counts.get(day) ?? 0 }));
  return { xp, level: levelOf(xp), streak: streakOf(days, today), today, activity };
}

/** Each level takes one step more than the last: they start at 0, 50, 150, 300, 500… */
export function levelOf(xp: number): Momentum['level'] {
  const startOf = (level: number): number => (LEVEL_STEP_XP * level * (level - 1)) / 2;
  const number = Math.floor((1 + Math.sqrt(1 + (8 * xp) / LEVEL_STEP_XP)) / 2);
  return { number, fromXp: startOf(number), nextXp: startOf(number + 1) };
}
