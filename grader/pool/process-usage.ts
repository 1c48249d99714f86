import { readFileSync } from 'node:fs';

export interface Usage {
  cpuMs: number;
  memoryMb: number;
}

/** Linux reports CPU time in hundredths of a second, whatever its own tick. */
const TICK_MS = 10;

/** What a process has used so far. Nothing if it has gone. */
export async function usageOf(pid: number): Promise<Usage | undefined> {
  try {
    // pidusage shares descriptors between its reads of /proc, and can close one twice when busy.
    if (process.platform === 'linux') return readProc(pid);
    const { default: pidusage } = await import('pidusage');
    const { ctime, memory } = await pidusage(pid);
    return { cpuMs: ctime, memoryMb: memory / 2 ** 20 };
  } catch {
    return undefined;
  }
}

function readProc(pid: number): Usage {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [user = 0, system = 0] = stat
    .slice(stat.lastIndexOf(')'))
    .split(' ')
    .slice(12, 14)
    .map(Number);
  const residentKb = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { cpuMs: (user + system) * TICK_MS, memoryMb: Number(residentKb ?? 0) / 1024 };
}
