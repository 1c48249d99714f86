import { globSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';
import { root } from './parts.ts';

export default async function buildWeb(outDir: string): Promise<void> {
  await build({ configFile: join(root, 'web', 'vite.config.ts'), build: { outDir } });
  const files = globSync(['*.{js,css}', 'codicon-*.ttf'], { cwd: join(outDir, 'assets') });
  await Promise.all(files.map((file) => compress(join(outDir, 'assets', file))));
}

/** Both, since browsers take Brotli only over HTTPS and from localhost. */
async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: qualityFor(basename(file)) };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes));
}

/** The first start waits for this. 10 takes thirteen times as long as 9, and 11 twice as long again. */
function qualityFor(name: string): number {
  if (/^(index|shell|first)-/.test(name)) return 11;
  return /^(monaco|editor)-/.test(name) ? 10 : 9;
}
