// A thread of the type checker's process, because a check never yields to the main one.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { OVERRUN } from '../jobs.ts';

const { deadline, parentPid } = workerData as { deadline: Float64Array; parentPid: number };

setInterval(() => {
  const { user, system } = process.cpuUsage();
  const overran = (user + system) / 1000 > (deadline[0] || Infinity);
  const orphaned = process.ppid !== parentPid;
  if (overran && !orphaned) writeSync(2, OVERRUN);
  if (overran || orphaned) process.kill(process.pid, 'SIGKILL');
}, 100);
