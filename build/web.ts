import { join } from 'node:path';
import { build } from 'vite';
import { root } from './parts.ts';

export default async function buildWeb(outDir: string): Promise<void> {
  await build({ configFile: join(root, 'web', 'vite.config.ts'), build: { outDir } });
}
