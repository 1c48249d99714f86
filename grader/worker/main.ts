// A worker process: takes jobs one at a time, and makes the next sandbox while it has none.
import { createInterface } from 'node:readline';
import { Spares } from '../isolate/spares.ts';
import { profileOf } from './imports.ts';
import type { Job } from './protocol.ts';
import { Reporter } from './reporter.ts';
import { runJob } from './run-job.ts';
import { Version } from './version.ts';

process.env.TZ = 'UTC';

const spares = new Spares();
const versions = new Map<string, Version>();

// Ctrl-C reaches the whole process group, and the server may still want to finish its jobs.
process.on('SIGINT', () => undefined);

createInterface({ input: process.stdin }).on('line', (line) => {
  const job = JSON.parse(line) as Job;
  if (job.forget) versions.delete(job.forget);
  if (job.version) versions.set(job.versionKey, new Version(job.version));
  const version = versions.get(job.versionKey) as Version;
  const reporter = new Reporter();
  const profile = profileOf(version.source);
  const sandbox = spares.take(profile);

  try {
    runJob({ job, version, sandbox, reporter });
  } catch (error) {
    if (!sandbox.isOutOfMemory) throw error;
    reporter.send({ type: 'out-of-memory' });
    return;
  }
  reporter.done();
  sandbox.dispose();
  spares.restock(profile);
});
