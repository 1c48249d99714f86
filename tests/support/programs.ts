import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of the first of these programs that is installed, or undefined after saying that its
 * suites are skipped. In CI a skip fails.
 */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (path) return path;
  const name = names.join(' or ');
  if (process.env.TOOLSMITH_NO_SKIPS) throw new Error(`${name} is not on PATH.`);
  process.stderr.write(`Skipped the suites that need ${name}, which is not on PATH.\n`);
  return undefined;
}
