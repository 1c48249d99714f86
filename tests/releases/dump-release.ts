// Writes tests/releases/records/schema-<number>.sql, which every later release must open: npm run dump-release
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMA_VERSION } from '../../db/migrate.ts';
import { dumpSampleSite, RECORDS } from './dump.ts';

const file = join(RECORDS, `schema-${SCHEMA_VERSION}.sql`);
if (existsSync(file)) throw new Error(`${file} exists, and a release's dump never changes.`);
const sql = await dumpSampleSite();
mkdirSync(RECORDS, { recursive: true });
writeFileSync(file, sql);
console.log(`Wrote ${file}`);
