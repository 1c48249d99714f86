import { onTestFinished } from 'vitest';
import { CLI, startProcess } from './start-process.ts';

/** Starts the built command, which ends with the test. */
export function startToolsmith(...args: string[]) {
  const env = { ...process.env, NO_COLOR: '1' };
  const command = startProcess(process.execPath, [CLI, ...args], { env });
  onTestFinished(() => void command.stop());
  return command;
}

export async function runToolsmith(...args: string[]) {
  const { exited, output } = startToolsmith(...args);
  return { code: await exited, ...output };
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
