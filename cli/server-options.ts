import { homedir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';

/** An option that can also be set by a variable: `--public-url` by `TOOLSMITH_PUBLIC_URL`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`TOOLSMITH_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export function dataSetting(): Option {
  return setting('--data <dir>', 'folder of the database and the secret').default(
    join(userDataFolder(), 'toolsmith'),
  );
}

export function integerBetween(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}
