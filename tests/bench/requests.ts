// npm run bench:requests [-- <another checkout, built>]
// The server's CPU time for each kind of request that an exam makes. Checkouts take short turns.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../grader/package-path.ts';
import { usageOf } from '../../grader/pool/process-usage.ts';
import { spawnServer } from '../support/server-process.ts';
import { createLearner, WIDTH } from './load/learner.ts';
import * as ownSite from './load/site.ts';
import { inParallel } from './measure.ts';

const LEARNERS = 250;
const TURNS = { toWarmUp: 4, measured: 8 };
const KINDS = ['autosave', 'run', 'submit'] as const;

using folder = mkdtempDisposableSync(join(tmpdir(), 'toolsmith-bench-'));
await using servers = new AsyncDisposableStack();
const sites = [];
for (const checkout of [packagePath(), ...process.argv.slice(2)]) {
  sites.push(await openSite(resolve(checkout), join(folder.path, String(sites.length))));
}

for (let turn = -TURNS.toWarmUp; turn < TURNS.measured; turn++) {
  for (const kind of KINDS) {
    for (const { learners, cpuMs, spentMs } of sites) {
      const before = await cpuMs();
      await inParallel(LEARNERS, WIDTH, (index) => learners[index]![kind]());
      if (turn >= 0) spentMs[kind] += (await cpuMs()) - before;
    }
  }
}

console.log("The server's CPU time for one request, in ms:");
const rows = sites.map(({ checkout, spentMs }) => [
  checkout,
  Object.fromEntries(KINDS.map((kind) => [kind, spentMs[kind] / (LEARNERS * TURNS.measured)])),
]);
console.table(Object.fromEntries(rows));

async function openSite(checkout: string, data: string) {
  // A checkout seeds its own database, whose schema may not be ours.
  const seeder = pathToFileURL(join(checkout, 'tests/bench/load/site.ts')).href;
  const { seedAccounts } = (await import(seeder)) as typeof ownSite;
  const [instructor, ...cookies] = await seedAccounts(data, LEARNERS);
  const server = await spawnServer({ data, checkout, workers: 2 });
  servers.defer(async () => void (await server.stop()));
  const token = await ownSite.setExam(server.url, instructor!);
  const learners = cookies.map((cookie) => createLearner(server.url, cookie));
  await inParallel(LEARNERS, WIDTH, (index) => learners[index]!.enter(token));
  const cpuMs = async () => (await usageOf(server.pid))!.cpuMs;
  return { checkout, learners, cpuMs, spentMs: { autosave: 0, run: 0, submit: 0 } };
}
