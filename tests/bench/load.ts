// npm run bench:load [-- learners]
// An exam on a real server over loopback, beside the bare grader. It needs Linux, for /proc.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGrader } from '../../grader/index.ts';
import { usageOf } from '../../grader/pool/process-usage.ts';
import { spawnServer } from '../support/server-process.ts';
import {
  acknowledged,
  answers,
  createLearner,
  expectPass,
  type Learner,
  WIDTH,
} from './load/learner.ts';
import * as meters from './load/meters.ts';
import { bundle, nextCode, seedAccounts, setExam } from './load/site.ts';
import { sitTimedExam } from './load/timed-exam.ts';
import { inParallel, quantile, timeMs } from './measure.ts';

const [WORK_MS, AUTOSAVE_MS, RUSH_MS, LIMIT_MS] = [30_000, 5000, 10_000, 900_000];

const count = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(count) || count < WIDTH || count > 10_000) {
  throw new Error(`Give a number of learners from ${WIDTH} to 10,000.`);
}
const workers = Math.min(availableParallelism(), 8);

console.log(
  `${count} learners, ${workers} workers (${cpus()[0]?.model}), Node ${process.versions.node}`,
);
const data = mkdtempSync(join(tmpdir(), 'toolsmith-'));
const [instructor, ...cookies] = await seedAccounts(data, count);
let server = await spawnServer({ data, workers });
process.on('exit', () => {
  process.stderr.write(server.output.stderr.replace(/^\S+ INFO: .*\n/gm, ''));
  void server.stop('SIGKILL');
  rmSync(data, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => {
  throw new Error(`The benchmark took more than ${LIMIT_MS / 60_000} minutes.`);
}, LIMIT_MS).unref();

const learners = cookies.map((cookie) => createLearner(server.url, cookie));
const token = await setExam(server.url, instructor!);
const bareBefore = await bareGraderPerSecond();
await eachAlone((learner) => learner.enter(token));
const working = await metered(() => Promise.all(learners.map(work)));
const rush = await metered(() => Promise.all(learners.map(submitInTheRush)));
const alone = {
  autosave: await eachAlone((learner) => learner.autosave()),
  run: await eachAlone((learner) => learner.run()),
  submit: await eachAlone((learner) => learner.submit()),
};
const bare = (bareBefore + (await bareGraderPerSecond())) / 2;
const peakMb = meters.peakMemoryMb(server.pid);
// No drain: what was acknowledged must already be on disk.
await server.stop('SIGKILL');
await report();

const timed = await sitTimedExam({
  data,
  instructorCookie: instructor!,
  learners,
  start: async () => (server = await spawnServer({ data, workers, port: server.port })),
});
console.log(`
Timed exam: killed with ${timed.beforeKill} drafts handed in. After the end, all were in within \
${timed.handedInSeconds.toFixed(1)} s, and graded within ${timed.gradedSeconds.toFixed(1)} s`);
check(timed.beforeKill < count, 'the kill came among the drafts');
check(timed.once === count, `${timed.once} of ${count} drafts submitted exactly once, and passed`);

async function bareGraderPerSecond() {
  const grader = createGrader({ workers });
  const grade = async () => expectPass(await grader.grade({ bundle, code: nextCode() }));
  await inParallel(Math.min(count, 200), WIDTH, grade);
  const elapsedMs = await timeMs(() => inParallel(Math.ceil(count / 2), WIDTH, grade));
  await grader.close();
  return (1000 * Math.ceil(count / 2)) / elapsedMs;
}

/** Types all the time, so saves as often as the page ever does, and runs once. Returns latencies. */
async function work(learner: Learner, index: number) {
  const share = index / count;
  const endsAt = performance.now() + WORK_MS;
  const run = sleep(share * WORK_MS).then(() => timeMs(learner.run));
  const saveMs = [];
  for (
    let pauseMs = share * AUTOSAVE_MS;
    performance.now() + pauseMs < endsAt;
    pauseMs = AUTOSAVE_MS
  ) {
    await sleep(pauseMs);
    saveMs.push(await timeMs(learner.autosave));
  }
  return { saveMs, runMs: await run };
}

async function submitInTheRush(learner: Learner, index: number) {
  await sleep((index / count) * RUSH_MS);
  return timeMs(learner.submit);
}

function eachAlone(action: (learner: Learner) => Promise<unknown>) {
  return metered(() => inParallel(count, WIDTH, (index) => action(learners[index]!)));
}

async function metered<T>(phase: () => Promise<T>) {
  const read = async () => ({
    seconds: performance.now() / 1000,
    cpuMs: (await usageOf(server.pid))!.cpuMs,
    commits: meters.commitCount(data),
    bytes: meters.storedBytes(data),
  });
  const [before, result, after] = [await read(), await phase(), await read()];
  const used = (meter: keyof typeof before) => after[meter] - before[meter];
  const [seconds, cpuMs, commits, bytes] = [
    used('seconds'),
    used('cpuMs'),
    used('commits'),
    used('bytes'),
  ];
  return { result, seconds, cpuMs, commits, bytes };
}

async function report() {
  const round = (value: number) => Number(value.toPrecision(3));
  const spread = (times: number[]) =>
    `median ${round(quantile(times, 0.5))} ms, p95 ${round(quantile(times, 0.95))} ms`;
  const load = ({ cpuMs, commits, seconds }: typeof rush | typeof working) =>
    `${round(seconds)} s, server at ${round(cpuMs / seconds / 10)}% of a core, ${round(commits / seconds)} commits a second`;
  console.log(`
Exam: ${load(working)}
  autosave ${spread(working.result.flatMap(({ saveMs }) => saveMs))}
  run ${spread(working.result.map(({ runMs }) => runMs))}
Rush, until the last verdict is read: ${load(rush)}
  verdict ${spread(rush.result)}
Bare grader: ${round(bare)} a second. Bare SQLite: ${round(await meters.bareCommitsPerSecond(data))} commits a second
Answers by status (0 is a reset connection): ${JSON.stringify(answers)}
One kind at a time, with ${nextCode().length} bytes of code:`);
  const rows = Object.entries(alone).map(([kind, { seconds, cpuMs, commits, bytes }]) => [
    kind,
    {
      'a second': round(count / seconds),
      'server CPU ms': round(cpuMs / count),
      commits: round(commits / count),
      'bytes stored': round(bytes / count),
    },
  ]);
  console.table(Object.fromEntries(rows));

  const graded = `select count(*) from submissions
    where gradingId is not null and id in (select value from json_each(?))`;
  const lost = acknowledged.length - meters.readNumber(data, graded, JSON.stringify(acknowledged));
  const awards = meters.readNumber(data, 'select count(*) from awards');
  const inRush = count / rush.seconds / bare;
  const flatOut = count / alone.submit.seconds / bare;
  // A grader that outruns the arrivals waits for them, and the rush then says nothing of throughput.
  const fillsTheGrader = (1000 * count) / RUSH_MS >= bare;
  const percent = (share: number) => `${round(100 * share)}% of the bare grader's (at least 60%)`;
  check(lost === 0, `${lost} of ${acknowledged.length} submissions lost`);
  check(awards === count, `${awards} awards for ${count} learners`);
  check(!answers[500], `${answers[500] ?? 0} answers of 500`);
  if (fillsTheGrader) check(inRush >= 0.6, `throughput in the rush ${percent(inRush)}`);
  check(flatOut >= 0.6, `throughput of submissions alone ${percent(flatOut)}`);
  if (!fillsTheGrader)
    console.log(
      `       throughput in the rush, held down by the arrivals: ${round(100 * inRush)}%`,
    );
  check(peakMb < 400, `peak memory of the server ${round(peakMb)} MB (under 400)`);
}

function check(isMet: boolean, figure: string) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${figure}`);
  if (!isMet) process.exitCode = 1;
}
