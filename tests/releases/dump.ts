import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { databaseFile } from '../../server/base/database-file.ts';
import { fillSampleSite, startSampleServer } from './sample-site.ts';

export const RECORDS = join(import.meta.dirname, 'records');

/** The schema of this release and the rows of a sample site, as SQL. */
export async function dumpSampleSite() {
  const folder = mkdtempSync(join(tmpdir(), 'toolsmith-'));
  const server = await startSampleServer(folder);
  await fillSampleSite(server).finally(server.close);
  const database = new Sqlite(databaseFile(folder));
  const all = (query: string) => database.prepare(query).pluck().all() as string[];
  const schema = (types: string) =>
    all(
      `select sql from sqlite_schema where type in (${types}) and name not like 'sqlite%' order by rowid`,
    );
  const counts = rowCounts(database);

  const rows = Object.keys(counts).flatMap((table) => {
    const columns = all(`select name from pragma_table_info('${table}')`);
    const values = columns.map((column) => `quote("${column}")`).join(` || ', ' || `);
    return all(`select 'insert into ${table} values (' || ${values} || ')' from ${table}`);
  });
  const statements = [
    '-- Sample data, made by npm run dump-release. Never edit it.\npragma foreign_keys = off',
    `pragma user_version = ${all('pragma user_version')}`,
    'begin',
    ...schema(`'table'`),
    ...rows,
    // Those inserts have set the counters, but not past rows that were deleted.
    ...all(`select format('update sqlite_sequence set seq = %d where name = %Q', seq, name)
      from sqlite_sequence`),
    // Last, or the triggers would apply the rows a second time.
    ...schema(`'index', 'view', 'trigger'`),
    'commit',
  ];
  database.close();
  rmSync(folder, { recursive: true });
  // A migration of a table with no row would go untested. This one holds only sign-ins under way.
  const empty = Object.keys(counts).filter((table) => !counts[table] && table !== 'verifications');
  if (empty.length > 0) throw new Error(`Give the sample site a row in: ${empty.join(', ')}`);
  return `${statements.join(';\n')};\n`;
}

export function rowCounts(database: Sqlite.Database) {
  const tables = database.prepare(`select name from sqlite_schema
    where type = 'table' and name not like 'sqlite%'`);
  const count = (table: unknown) => database.prepare(`select count(*) from ${table}`).pluck().get();
  const names = tables.pluck().all() as string[];
  return Object.fromEntries(names.map((table) => [table, count(table)]));
}
