import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Runs a set-up command. Its output goes to stderr, since stdout belongs to the user's command. */
export function runStep(command, args, cwd) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, error } = spawnSync(command, args, { cwd, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw error || new Error(`"${command} ${args.join(' ')}" failed.`);
}

/** Waits until no other launcher holds the lock file, and returns the function that frees it. */
export function acquireLock(file) {
  mkdirSync(dirname(file), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, String(process.pid), { flag: 'wx' });
      return () => rmSync(file, { force: true });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    if (isAbandoned(file)) rmSync(file, { force: true });
  }
}

function isAbandoned(file) {
  try {
    const holder = Number(readFileSync(file, 'utf8'));
    return holder === 0 || holder === process.pid || !process.kill(holder, 0);
  } catch (error) {
    return error.code === 'ESRCH';
  }
}
