import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { SCHEMA_VERSION } from '../../db/migrate.ts';
import { openDatabase } from '../../db/open-database.ts';
import { databaseFile } from '../../server/base/database-file.ts';
import { temporaryFolder } from '../support/folders.ts';
import { createClient } from '../support/server-client.ts';
import { CLAMP, RIGHT } from '../support/server.ts';
import { dumpSampleSite, RECORDS, rowCounts } from './dump.ts';
import { PEOPLE, startSampleServer } from './sample-site.ts';
import { readStoredWork } from './stored-work.ts';

const DUMPS = [
  ...globSync('*.sql', { cwd: RECORDS }).map((name) => ({
    name,
    read: async () => readFileSync(join(RECORDS, name), 'utf8'),
  })),
  // Keeps the generator working between releases.
  { name: 'a dump taken now', read: dumpSampleSite },
];

test('this schema has its dump, which npm run dump-release takes', () => {
  expect(DUMPS.map(({ name }) => name)).toContain(`schema-${SCHEMA_VERSION}.sql`);
});

test.each(DUMPS)('$name opens with every row, and its users carry on', async ({ read }) => {
  const folder = temporaryFolder();
  const database = new Sqlite(databaseFile(folder)).exec(await read());
  const before = rowCounts(database);
  await openDatabase(database.name).destroy();
  expect(rowCounts(database)).toMatchObject(before);
  expect(database.pragma('foreign_key_check')).toEqual([]);
  database.close();

  const server = await startSampleServer(folder);
  onTestFinished(server.close);
  await server.services.queue.idle();
  const signIn = async ({ email }: { email: string }) => {
    const client = createClient(server.url);
    expect((await client.signIn(email)).status).toBe(200);
    return client;
  };
  const [solver, teacher] = await Promise.all([signIn(PEOPLE.solver), signIn(PEOPLE.teacher)]);

  const board = await solver.call('getLeaderboard');
  expect(board.entries.map(({ name, xp }) => [name, xp])).toEqual([
    [PEOPLE.solver.name, 10],
    [PEOPLE.pending.name, 10],
  ]);
  const { rows } = await teacher.call('getGradebook', { params: { class: 1 } });
  expect(
    rows
      .map(({ score }) => score)
      .filter(Boolean)
      .sort(),
  ).toEqual([10, 10, 7.5]);
  expect((await solver.call('listDrafts', { params: CLAMP })).drafts[0]!.code).toBe(RIGHT);
  const again = await solver.call('submitSolution', { params: CLAMP, body: { code: RIGHT } });
  await server.services.queue.idle();
  expect(await solver.call('getSubmission', { params: again })).toMatchObject({
    verdict: { status: 'passed' },
    xpAwarded: 0,
  });
});

test('an upgrade works out which tests each earlier attempt passed', async () => {
  const database = new Sqlite(databaseFile(temporaryFolder()));
  onTestFinished(() => void database.close());
  database.exec(readFileSync(join(RECORDS, 'schema-12.sql'), 'utf8'));
  await openDatabase(database.name).destroy();
  const failed = database.prepare(`select passedTests from attempts where status = 'failed'`);
  expect(failed.pluck().all()).toEqual(Array(2).fill('["keeps a small value"]'));
});

test.each(globSync('*.json', { cwd: RECORDS }))(
  'versions, verdicts and drafts read as %s recorded them',
  async (file) => {
    const released = JSON.parse(readFileSync(join(RECORDS, file), 'utf8'));
    const today = await readStoredWork(file.replace('.json', '.sql'), temporaryFolder());
    expect(today).toMatchObject(released);
  },
);
