import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { packagePath } from '../package-path.ts';
import { supportedNode } from '../supported-node.ts';

/** Above the largest limit that an exercise can set, with room for Node itself. */
const PROCESS_MEMORY_BYTES = 3 * 1024 ** 3;

/** Linux programs that each put up a wall and then become the next command. */
const WRAPPERS = {
  noNetwork: ['unshare', '--user', '--map-root-user', '--net'],
  memoryCap: ['prlimit', `--data=${PROCESS_MEMORY_BYTES}`, '--core=0'],
  diesWithServer: ['setpriv', '--no-new-privs', '--pdeathsig', 'KILL'],
};

let workingWrappers: Map<string, string[]> | undefined;

/** The command that runs a script of `dist/node/` behind every wall that works here. */
export function walledCommand(script: string, nodeFlags: string[]): string[] {
  return [
    ...[...findWrappers().values()].flat(),
    supportedNode(),
    ...nodeFlags,
    '--no-warnings',
    '--permission',
    '--allow-addons',
    ...readablePaths().map((path) => `--allow-fs-read=${path}`),
    packagePath('dist', 'node', script),
  ];
}

/** How to start a worker, and which walls are up on this machine. */
export function planWorkerLaunch(): { command: string[]; walls: Record<string, boolean> } {
  const command = walledCommand('grader-worker.js', [
    '--no-node-snapshot',
    // No helper threads: the process's CPU time is then the submission's, and an isolate costs less.
    '--single-threaded',
    // Room for a small submission to end before its first garbage collection.
    '--min-semi-space-size=6',
    '--max-semi-space-size=8',
    // Most of what runs in an isolate runs once, and is not worth compiling further until it is hot.
    // A small submission must not fill the batch, even with all that a code cache remembers as hot.
    '--baseline-batch-compilation-threshold=524288',
    '--invocation-count-for-maglev=4000',
    '--invocation-count-for-turbofan=20000',
    // Saves reseeding V8's tables in each isolate. Keys made to collide cost only their author's CPU.
    '--no-rehash-snapshot',
  ]);
  const walls: Record<string, boolean> = {
    isolate: true,
    emptyEnvironment: true,
    permissionModel: true,
  };
  for (const wall of Object.keys(WRAPPERS)) walls[wall] = findWrappers().has(wall);
  return { command, walls };
}

function findWrappers(): Map<string, string[]> {
  return (workingWrappers ??= new Map(
    Object.entries(WRAPPERS).filter(
      ([, [program = '', ...args]]) =>
        process.platform === 'linux' &&
        spawnSync(program, [...args, 'true'], { env: {}, stdio: 'ignore' }).status === 0,
    ),
  ));
}

/** Our build and the packages that it loads, whose loaders also look at two files to tell musl from glibc. */
function readablePaths(): string[] {
  const dependency = createRequire(import.meta.url).resolve('oxc-transform/package.json');
  const modules = dependency.replace(/(?<=[/\\]node_modules)[/\\].*/, '');
  return [
    packagePath('dist'),
    packagePath('package.json'),
    modules,
    // The same folder, unless it is a link.
    packagePath('node_modules'),
    '/usr/bin/ldd',
    '/etc/alpine-release',
  ];
}
