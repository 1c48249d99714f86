import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Files } from '../../grader/schemas/bundle.ts';

/** Makes the folder, or ends the command if that fails or it already holds something. */
export function claimEmptyFolder(folder: string, command: Command): void {
  let names: string[];
  try {
    mkdirSync(folder, { recursive: true });
    names = readdirSync(folder);
  } catch (error) {
    command.error(`error: ${folder} cannot be made into a folder. ${(error as Error).message}`);
  }
  if (names.some((name) => !name.startsWith('.'))) {
    command.error(`error: ${folder} is not empty, and nothing was written. Choose a new folder.`);
  }
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: 'wx' });
  }
}
