import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { findProgram } from './programs.ts';
import { CLI } from './server-process.ts';

const program = findProgram('redis-server');
export const hasRedis = program !== undefined;

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A real Redis on loopback. It keeps nothing on disk, so it comes back from a stop empty. */
export async function startRedis() {
  const port = await freePort();
  const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', tmpdir()];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      const { stop } = await started(program!, flags, /Ready to accept/);
      redis.stop = async () => void (await stop('SIGKILL'));
    },
    stop: async () => {},
  };
  await redis.start();
  return redis;
}

export type WorkerProcess = Awaited<ReturnType<typeof spawnWorker>>;

/** The built `toolsmith worker`, with one grading process, in a folder that has nothing of ours. */
export function spawnWorker(url: string, cli = CLI) {
  return started(
    process.execPath,
    [cli, 'worker', '--redis', url, '--workers', '1'],
    /worker started/,
  );
}

async function started(command: string, args: string[], ready: RegExp) {
  const child = spawn(command, args, { cwd: tmpdir() });
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const isReady = Promise.withResolvers<undefined>();
  const output = { text: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => ready.test((output.text += chunk)) && isReady.resolve(undefined));
  }
  void exited.then(() => isReady.reject(new Error(`${command} exited: ${output.text}`)));
  await isReady.promise;
  return {
    pid: child.pid!,
    output,
    exited,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
