import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program's path, or undefined after saying that its suite is skipped. In CI a skip fails. */
export function findProgram(name: string) {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((candidate) => existsSync(candidate));
  if (path) return path;
  if (process.env.TOOLSMITH_NO_SKIPS) throw new Error(`${name} is not on PATH.`);
  process.stderr.write(`Skipped a suite that needs ${name}, which is not on PATH.\n`);
  return undefined;
}
