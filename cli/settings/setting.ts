import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';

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

export function workersSetting(): Option {
  const description = 'grading processes (default: one a core, from 2 to 8)';
  return setting('--workers <number>', description).argParser(integerBetween(1, 256));
}

/** Checked apart from parsing, whose error would quote the value and any password in it. */
export function addRedisSetting(command: Command, option: { help: string; required?: true }): void {
  command
    .addOption(setting('--redis <url>', option.help).makeOptionMandatory(option.required ?? false))
    .hook('preAction', () => {
      const { redis } = command.opts<{ redis?: string }>();
      if (redis === undefined || isRedisUrl(redis)) return;
      command.error('error: --redis takes a URL such as redis://:password@queue.example.edu:6379.');
    });
}

function isRedisUrl(text: string): boolean {
  const url = URL.parse(text);
  return !!url?.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname);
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
