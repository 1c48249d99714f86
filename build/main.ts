// Builds the parts named on the command line. The launcher calls it with those that are stale.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, root, stampFile } from './parts.ts';

for (const part of process.argv.slice(2)) {
  const before = fingerprint(part);
  const outDir = join(root, 'dist', part);
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir, { recursive: true });
  const builder = (await import(`./${part}.ts`)) as { default(outDir: string): unknown };
  await builder.default(outDir);
  writeFileSync(stampFile(part), before);
}
