import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const CLI = join(import.meta.dirname, '../../dist/node/cli.js');

export type ServerProcess = Awaited<ReturnType<typeof spawnServer>>;

/**
 * Starts the built `toolsmith serve`, on a free port unless `port` is given. To restart it, stop it
 * and pass the same `data` again.
 */
export async function spawnServer(options: {
  data: string;
  port?: number;
  exercises?: string;
  workers?: number;
  env?: Record<string, string>;
}) {
  const { data, port = 0, workers = 1, exercises, env } = options;
  const flags = ['--data', data, '--port', String(port), '--workers', String(workers)];
  if (exercises) flags.push('--exercises', exercises);
  const child = spawn(process.execPath, [CLI, 'serve', ...flags], {
    env: { ...process.env, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code]) => code as number | null);

  await Promise.race([once(child.stdout, 'data'), exited]);
  const [url, setupUrl] = output.stdout.match(/http\S+/g) ?? [];
  if (!url) throw new Error(`The server exited with ${await exited}: ${output.stderr}`);

  return {
    url,
    port: Number(new URL(url).port),
    /** The link that creates the admin, while there is none. */
    setupUrl,
    output,
    pid: child.pid!,
    /** Resolves to the exit code. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
