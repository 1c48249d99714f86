import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('toolsmith-platform/package.json'));

/** A path inside this package, whether we run from the sources or from the build. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
