import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../grader/package-path.ts';

/** Starts the built command. `output` grows as it prints; the process ends with the test. */
export function startToolsmith(...args: string[]) {
  const child = spawn(process.execPath, [packagePath('dist/node/cli.js'), ...args], {
    env: { ...process.env, NO_COLOR: '1' },
  });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output };
}

export async function runToolsmith(...args: string[]) {
  const { child, output } = startToolsmith(...args);
  const [code] = await once(child, 'close');
  return { code, ...output };
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
