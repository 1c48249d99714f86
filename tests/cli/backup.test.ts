import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../server/base/backups/back-up.ts';
import { compact } from '../../server/base/backups/compact.ts';
import { restore } from '../../server/base/backups/restore.ts';
import { openDataFolder } from '../../server/base/data-folder.ts';
import { databaseFile } from '../../server/base/database-file.ts';
import { exerciseFiles } from '../support/exercise-files.ts';
import { temporaryFolder } from '../support/folders.ts';
import { createClient } from '../support/server-client.ts';
import { spawnServer } from '../support/server-process.ts';
import { CLAMP, RIGHT } from '../support/server.ts';
import { runToolsmith } from '../support/toolsmith-command.ts';

const SITE_URL = 'https://learn.example.test';

async function emptySite() {
  const data = temporaryFolder();
  await using db = openDataFolder(data).db;
  await db.updateTable('site').set({ url: SITE_URL }).execute();
  return data;
}

test('a backup taken under load restores the site as it was then', async () => {
  const [data, shelf] = [temporaryFolder(), temporaryFolder()];
  const exercises = temporaryFolder(exerciseFiles({}, 'basics/clamp'));
  let server = await spawnServer({ data, exercises });
  onTestFinished(async () => void (await server.stop()));
  const [early, late] = [createClient(server.url), createClient(server.url)];
  await early.signUp('Early', 'early@example.test');
  const submit = () => early.call('submitSolution', { params: CLAMP, body: { code: RIGHT } });
  const first = await submit();

  let backup: Awaited<ReturnType<typeof runToolsmith>> | undefined;
  void runToolsmith('backup', shelf, '--data', data).then((result) => (backup = result));
  while (!backup) await submit();
  const file = backup.stdout.trim();
  expect(readdirSync(shelf).map((name) => join(shelf, name))).toEqual([file]);
  expect(statSync(file).mode & 0o077).toBe(0);
  await late.signUp('Late', 'late@example.test');

  expect(await runToolsmith('restore', file, '--data', data)).toMatchObject({
    code: 2,
    stderr: `error: A server is using ${data}. Stop it, then restore.\n`,
  });
  // A kill leaves a log beside the database, with the late sign-up in it.
  await server.stop('SIGKILL');
  const restored = await runToolsmith('restore', file, '--data', data);
  server = await spawnServer({ data, exercises, port: server.port });

  expect((await early.call('getSubmission', { params: first })).code).toBe(RIGHT);
  await expect.poll(() => early.call('getMe'), { timeout: 30_000 }).toMatchObject({ xp: 10 });
  expect((await late.signIn('late@example.test')).status).toBe(401);
  const replaced = new Sqlite(restored.stdout.trim().split('kept as ')[1]);
  expect(replaced.prepare('select count(*) from users').pluck().get()).toBe(2);
  replaced.close();
});

test('compact gives back the space of what was deleted, once the server has stopped', async () => {
  const data = await emptySite();
  const database = new Sqlite(databaseFile(data));
  database.exec('create table sample as select zeroblob(5 * 1024 * 1024); drop table sample');
  expect(() => compact(data)).toThrow('Stop it, then compact');
  database.close();

  expect((await runToolsmith('compact', '--data', data)).stdout).toMatch(/^Gave back 5\.\d MB/);
  await using db = openDataFolder(data).db;
  expect(await db.selectFrom('site').select('url').execute()).toEqual([{ url: SITE_URL }]);
});

test('a backup needs a site, and never overwrites a file', async () => {
  const [data, shelf] = [await emptySite(), temporaryFolder({ 'old.db': 'precious' })];

  expect(() => backUp(shelf, join(shelf, 'new.db'))).toThrow('has no database');
  expect(() => backUp(data, join(shelf, 'old.db'))).toThrow('already exists');
  expect(readdirSync(shelf)).toEqual(['old.db']);
});

test('a backup takes no name that the site needs', async () => {
  const [data, alias] = [await emptySite(), join(temporaryFolder(), 'alias')];
  symlinkSync(data, alias);
  const names = ['secret', 'Server.lock', 'server.txt/', 'toolsmith.db-journal/a.db'];
  for (const name of [...names, 'toolsmith.db-wal', 'toolsmith.db.restored'])
    expect(() => backUp(data, join(alias, name))).toThrow('The site needs the name');
  expect(existsSync(backUp(data, join(temporaryFolder(), 'secret')))).toBe(true);

  const file = backUp(data, join(data, 'backups'));
  expect(dirname(file)).toBe(join(data, 'backups'));
  expect(restore(data, file)).toContain('before-restore');

  const blocked = temporaryFolder({ backups: 'an older backup' });
  expect(() => restore(blocked, file)).toThrow('Rename it');
  expect(readdirSync(blocked)).toEqual(['backups']);
});

test('a backup restores into a new folder, and over a damaged database', async () => {
  const file = backUp(await emptySite(), `${join(temporaryFolder(), 'new')}/`);
  const [fresh, damaged] = [join(temporaryFolder(), 'new'), temporaryFolder()];
  writeFileSync(databaseFile(damaged), 'damaged'.repeat(1000));

  expect(restore(fresh, file)).toBeUndefined();
  expect(readFileSync(restore(damaged, file)!, 'utf8')).toContain('damaged');
  for (const data of [fresh, damaged]) {
    await using db = openDataFolder(data).db;
    expect(await db.selectFrom('site').select('url').execute()).toEqual([{ url: SITE_URL }]);
  }
});

test('what is not a whole backup of this release or an older one changes nothing', async () => {
  const data = await emptySite();
  const whole = readFileSync(backUp(data, temporaryFolder()));
  const newer = Buffer.from(whole);
  newer.writeUInt32BE(9999, 60);
  const before = readFileSync(databaseFile(data));

  for (const [content, cause] of [
    ['', 'holds no site'],
    ['name,email\n'.repeat(100), 'not a database'],
    [whole.subarray(0, whole.length / 2), 'not a whole Toolsmith backup'],
    [Buffer.from(whole).fill(7, 4096, 8192), 'not a whole Toolsmith backup'],
    [newer, 'newer release'],
  ] as const) {
    const file = join(temporaryFolder({ file: content }), 'file');
    expect(() => restore(data, file)).toThrow(cause);
  }
  expect(readFileSync(databaseFile(data)).equals(before)).toBe(true);
  expect(existsSync(join(data, 'backups'))).toBe(false);
});
