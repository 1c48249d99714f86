import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { acquireLock, runStep } from './setup-step.js';

// isolated-vm ships binaries for these, and its last release for older ones has an open advisory.
const SUPPORTED_MAJORS = [24, 26];
export const PINNED_VERSION = '24.16.0';
const IS_WINDOWS = process.platform === 'win32';

export function isSupportedNode() {
  return SUPPORTED_MAJORS.includes(parseInt(process.versions.node, 10));
}

/** Returns the path of the pinned Node in the user's cache folder, installing it the first time. */
export function providePinnedNode() {
  const folder = join(cacheFolder(), 'toolsmith', `node-${PINNED_VERSION}`);
  // Written last, so an interrupted install starts again.
  const receipt = join(folder, 'executable.txt');
  if (!existsSync(receipt)) {
    const release = acquireLock(`${folder}.lock`);
    try {
      if (!existsSync(receipt)) writeFileSync(receipt, install(folder));
    } finally {
      release();
    }
  }
  return join(folder, readFileSync(receipt, 'utf8'));
}

/** Returns the executable's path inside the folder. */
function install(folder) {
  console.error(
    `toolsmith: Node ${process.versions.node} is not supported; installing Node ${PINNED_VERSION} in ${folder}`,
  );
  rmSync(folder, { recursive: true, force: true });
  if (spawnSync('micromamba', ['--version']).status === 0) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const options = ['--yes', '--quiet', '--prefix', folder, ...channel];
    runStep('micromamba', ['create', ...options, `nodejs=${PINNED_VERSION}`]);
    return IS_WINDOWS ? 'node.exe' : join('bin', 'node');
  }
  mkdirSync(folder);
  const manifest = { dependencies: { node: PINNED_VERSION }, allowScripts: { node: true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  runStep('npm', ['install', '--prefix', '.', '--ignore-scripts=false', '--global=false'], folder);
  return join('node_modules', 'node', 'bin', IS_WINDOWS ? 'node.exe' : 'node');
}

function cacheFolder() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (IS_WINDOWS) return join(homedir(), 'AppData', 'Local');
  return join(homedir(), ...(process.platform === 'darwin' ? ['Library', 'Caches'] : ['.cache']));
}
