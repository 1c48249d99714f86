// npm run bench:sign-in -- [people]
// A lecture's first minute: everyone signs in at once, while a bystander loads the home page.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { createClient, sampleAccount } from '../support/server-client.ts';
import { spawnServer } from '../support/server-process.ts';
import { inParallel, quantile, timeMs } from './measure.ts';

const PEOPLE = Number(process.argv[2] ?? 150);
const LEAVERS = Math.round((PEOPLE * 4) / 3);

const data = mkdtempSync(join(tmpdir(), 'toolsmith-'));
const server = await spawnServer({ data });
const bystander = new Worker(new URL('sign-in-bystander.ts', import.meta.url), {
  workerData: server.url,
});
const visitor = () => createClient(server.url);

async function succeed(request: Promise<{ status: number }>) {
  const { status } = await request;
  if (status !== 200) throw new Error(`The server answered ${status}`);
}

async function loadPagesWhile(isWanted: (loaded: number) => boolean) {
  const times: number[] = [];
  while (isWanted(times.length)) {
    bystander.postMessage('load');
    const [ms] = await once(bystander, 'message');
    times.push(ms);
    await sleep(20);
  }
  return times;
}

function spread(times: number[]) {
  const at = (share: number) => Math.round(quantile(times, share) * 10) / 10;
  return { count: times.length, fastest: at(0), median: at(0.5), p95: at(0.95), slowest: at(1) };
}

try {
  const accounts = Array.from({ length: PEOPLE }, () => sampleAccount());
  await inParallel(PEOPLE, 4, (at) => succeed(visitor().signUp('Sample', accounts[at]!.email)));
  await loadPagesWhile((loaded) => loaded < 20);
  const idle = await loadPagesWhile((loaded) => loaded < 50);

  let isRush = true;
  const [signIns, busy] = await Promise.all([
    Promise.all(
      accounts.map(({ email }) => timeMs(() => succeed(visitor().signIn(email)))),
    ).finally(() => (isRush = false)),
    loadPagesWhile(() => isRush),
  ]);

  // They all leave as soon as the first of them has an answer.
  const leaving = new AbortController();
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    signal: leaving.signal,
  };
  const leavers = Array.from({ length: LEAVERS }, () => sampleAccount());
  await Promise.any(
    leavers.map((one) =>
      visitor().send('/api/auth/sign-up/email', { ...init, body: JSON.stringify(one) }),
    ),
  );
  leaving.abort();
  const next = await timeMs(() => succeed(visitor().signIn(accounts[0]!.email)));

  console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}. Times in ms.`);
  console.table({
    'sign-ins, all at once': spread(signIns),
    'home page, idle': spread(idle),
    'home page, during them': spread(busy),
    [`a sign-in after ${LEAVERS} sign-ups have left`]: spread([next]),
  });
  const ratio = (share: number) => (quantile(busy, share) / quantile(idle, share)).toFixed(1);
  console.log(
    `The page takes ${ratio(0.5)}× its idle time at the median, and ${ratio(0.95)}× at p95.`,
  );
} finally {
  await Promise.all([bystander.terminate(), server.stop()]);
  rmSync(data, { recursive: true });
}
