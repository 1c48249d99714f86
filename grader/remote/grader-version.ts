import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../package-path.ts';

/** The hash of the built code that decides a verdict. Two installs of one package agree on it. */
export function graderVersion(): string {
  const hash = createHash('sha256');
  for (const part of ['node', 'sandbox', 'typings']) {
    const files = readdirSync(packagePath('dist', part), { withFileTypes: true });
    const names = files.filter((file) => file.isFile()).map(({ name }) => name);
    // A dot file is the build's own note of local paths and times.
    for (const name of names.filter((name) => !name.startsWith('.')).sort()) {
      hash.update(`${part}/${name}\n`).update(readFileSync(packagePath('dist', part, name)));
    }
  }
  return hash.digest('hex').slice(0, 12);
}
