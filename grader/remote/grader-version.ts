import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { packagePath } from '../package-path.ts';

/** They decide what compiles, and two installs of one release may resolve them differently. */
export const COMPILERS = ['oxc-transform', 'oxc-parser', 'typescript'];

/** The hash of what decides a verdict: the built code, and the versions of the compilers. */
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
  for (const name of COMPILERS) hash.update(`${name}@${installedVersion(name)}\n`);
  return hash.digest('hex').slice(0, 12);
}

function installedVersion(name: string): string {
  const manifest = findPackageJSON(name, import.meta.url) ?? '';
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version;
}
