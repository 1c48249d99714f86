import * as fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { awardOnce, xpEarnedBy } from '../../db/awards.ts';
import { type Database, openDatabase } from '../../db/open-database.ts';
import { OVERALL_BOARD, standingOf, topStandings, xpOf } from '../../db/standings.ts';

const USERS = ['a', 'b', 'c', 'd'];
const EXERCISES = [1, 2, 3];

/** Each user has a submission to each exercise, with an id such as `a1`. */
async function seededDatabase() {
  const db = openDatabase(':memory:');
  const statements = [
    `insert into courses (id, slug, origin, title) values (1, 'c', 'folder', '"C"')`,
    ...EXERCISES.map(
      (id) => `insert into exercises (id, courseId, slug, position) values (${id}, 1, 'e${id}', 0)`,
    ),
    `insert into versions (id, exerciseId, hash, createdAt, manifest, bundle)
      select id, id, 'hash', '', '{}', '{}' from exercises`,
    ...USERS.map(
      (id) => `insert into users (id, name, email, createdAt, updatedAt)
        values ('${id}', '${id}', '${id}', '', '')`,
    ),
    `insert into submissions (id, userId, exerciseId, versionId, receivedAt, code)
      select users.id || exercises.id, users.id, exercises.id, exercises.id, '', ''
      from users, exercises`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  return db;
}

function award(userId: string, exerciseId: number, xp = exerciseId * 10) {
  return { userId, exerciseId, submissionId: userId + exerciseId, xp, awardedAt: '' };
}

function append(db: Database, entry: ReturnType<typeof award> & { reversesId?: number }) {
  return db.insertInto('awards').values(entry).execute();
}

test('the database itself refuses a second award for one exercise', async () => {
  const db = await seededDatabase();
  await append(db, award('a', 1));
  await expect(append(db, award('a', 1))).rejects.toThrow('UNIQUE');
  expect(await xpOf(db, OVERALL_BOARD, 'a')).toBe(10);
});

test('the ledger and the versions cannot be rewritten', async () => {
  const db = await seededDatabase();
  await append(db, award('a', 1));
  await expect(db.updateTable('awards').set({ xp: 99 }).execute()).rejects.toThrow('append-only');
  await expect(db.deleteFrom('awards').execute()).rejects.toThrow('append-only');
  await expect(db.updateTable('versions').set({ bundle: '' }).execute()).rejects.toThrow(
    'immutable',
  );
});

test('an award is reversed once and in full, and can then be earned again', async () => {
  const db = await seededDatabase();
  await append(db, award('a', 1));
  await expect(append(db, { ...award('a', 1, -5), reversesId: 1 })).rejects.toThrow('mirror');
  await append(db, { ...award('a', 1, -10), reversesId: 1 });
  await expect(append(db, { ...award('a', 1, -10), reversesId: 1 })).rejects.toThrow();
  expect(await xpEarnedBy(db, 'a1')).toBeUndefined();

  await awardOnce(db, award('a', 1));
  expect(await xpOf(db, OVERALL_BOARD, 'a')).toBe(10);
});

test('ranks and solver counts agree with the ledger after any history', async () => {
  const step = fc.tuple(
    fc.constantFrom('award', 'award', 'award', 'award', 'reverse', 'promote', 'demote', 'delete'),
    fc.constantFrom(...USERS),
    fc.constantFrom(...EXERCISES),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 30 }),
    async (steps) => {
      await using db = await seededDatabase();
      const model = new Map(USERS.map((id) => [id, { ranked: true, solved: new Set<number>() }]));
      for (const [action, id, exerciseId] of steps) {
        const user = model.get(id);
        if (!user) continue;
        if (action === 'award') {
          await awardOnce(db, award(id, exerciseId));
          user.solved.add(exerciseId);
        } else if (action === 'reverse') {
          if (!user.solved.delete(exerciseId)) continue;
          const solve = db.selectFrom('solves').where(({ and }) => and({ userId: id, exerciseId }));
          const { awardId } = await solve.selectAll().executeTakeFirstOrThrow();
          await append(db, { ...award(id, exerciseId, -exerciseId * 10), reversesId: awardId });
        } else if (action === 'delete') {
          await db.deleteFrom('users').where('id', '=', id).execute();
          model.delete(id);
        } else {
          user.ranked = action === 'demote';
          const role = user.ranked ? 'learner' : 'instructor';
          await db.updateTable('users').set({ role }).where('id', '=', id).execute();
        }
      }

      const totals = [...model]
        .filter(([, { ranked }]) => ranked)
        .map(([id, { solved }]) => ({ id, xp: [...solved].reduce((sum, n) => sum + n * 10, 0) }));
      const expected = totals.map(({ id, xp }) => {
        const rank = 1 + totals.filter((other) => other.xp > xp).length;
        return { userId: id, name: id, xp, rank };
      });
      const own = await Promise.all(USERS.map((id) => standingOf(db, OVERALL_BOARD, id)));
      expect(own.filter(Boolean)).toEqual(expected);
      expect(new Set(await topStandings(db, OVERALL_BOARD, 10))).toEqual(
        new Set(expected.filter(({ xp }) => xp > 0)),
      );
      for (const { id, solverCount } of await db.selectFrom('exercises').selectAll().execute()) {
        expect(solverCount).toBe([...model.values()].filter(({ solved }) => solved.has(id)).length);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
