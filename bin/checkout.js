import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { acquireLock, runStep } from './setup-step.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Installs and builds what is missing or stale. An installed package has nothing to prepare. */
export async function prepareCheckout(parts) {
  if (!existsSync(join(root, 'build', 'parts.ts'))) return;
  const { staleParts } = await import('../build/parts.ts');
  if (isInstalled() && staleParts(parts).length === 0) return;

  const release = acquireLock(join(root, 'dist', '.lock'));
  try {
    if (!isInstalled()) {
      console.error('toolsmith: installing dependencies');
      runStep('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'], root);
    }
    const stale = staleParts(parts);
    if (stale.length > 0) {
      console.error(`toolsmith: building ${stale.join(', ')}`);
      runStep(process.execPath, [join(root, 'build', 'main.ts'), ...stale], root);
    }
  } finally {
    release();
  }
}

/** Compares the lock file with the record that npm keeps of what it installed. */
function isInstalled() {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = lockedPackages(record);
  return Object.entries(lockedPackages(join(root, 'package-lock.json'))).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

function lockedPackages(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}
