import { execFileSync, spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';

export function childrenOf(parent: number) {
  return processes().flatMap(({ pid, ppid }) => (ppid === parent ? pid : []));
}

/** Stops a process's children, so that its queue stays as it is. Returns what lets them go on. */
export function freezeChildren(parent: number) {
  const frozen = childrenOf(parent).map(String);
  // Unlike `process.kill`, the command goes on past a child that has ended meanwhile.
  spawnSync('kill', ['-STOP', ...frozen]);
  const thaw = () => void spawnSync('kill', ['-CONT', ...frozen.splice(0)]);
  onTestFinished(thaw);
  return thaw;
}

/** One that has ended, and that nobody has reaped yet, is not running. */
export function isRunning(wanted: number) {
  return processes().some(({ pid, state }) => pid === wanted && !state.startsWith('Z'));
}

function processes() {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' });
  return [...table.matchAll(/(\d+) +(\d+) +(\S+)/g)].map(([, pid, ppid, state]) => ({
    pid: Number(pid),
    ppid: Number(ppid),
    state: state!,
  }));
}
