import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PINNED_VERSION, providePinnedNode } from '../../bin/pinned-node.js';
import { packagePath } from '../../grader/package-path.ts';
import { temporaryFolder } from '../support/folders.ts';
import { startProcess } from '../support/start-process.ts';

test('in a fresh checkout, the launcher installs and builds, and does so only once', async () => {
  const own = { name: 'sample', type: 'module', dependencies: { tool: 'file:tool' } };
  const packages = {
    '': own,
    'node_modules/tool': { resolved: 'tool', link: true },
    tool: { version: '1.0.0' },
  };
  const checkout = temporaryFolder({
    'package.json': JSON.stringify(own),
    'package-lock.json': JSON.stringify({ name: 'sample', lockfileVersion: 3, packages }),
    'tool/package.json': '{ "name": "tool", "version": "1.0.0" }',
    'tool/index.js': `console.log('The tool ran');`,
    'build/node.ts': `export default () => import('tool');`,
  });
  for (const path of ['bin', 'build/main.ts', 'build/parts.ts']) {
    cpSync(packagePath(path), join(checkout, path), { recursive: true });
  }
  async function launch() {
    const env = { ...process.env, npm_config_audit: 'false' };
    const { exited, output } = startProcess(process.execPath, ['bin/run.js', '--parts', 'node'], {
      cwd: checkout,
      env,
    });
    return [await exited, output.stdout + output.stderr];
  }

  expect(await launch()).toEqual([0, expect.stringContaining('The tool ran')]);
  expect(await launch()).toEqual([0, '']);
});

test('a Node that is already fetched is used without a word, which would spoil a log in JSON', () => {
  const folder = `toolsmith/node-${PINNED_VERSION}`;
  const cache = temporaryFolder({ [`${folder}/executable.txt`]: 'node' });
  using said = vi.spyOn(console, 'error');
  vi.stubEnv('XDG_CACHE_HOME', cache);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(providePinnedNode()).toBe(join(cache, folder, 'node'));
  expect(said).not.toHaveBeenCalled();
});
