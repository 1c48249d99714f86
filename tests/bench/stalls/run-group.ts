import assert from 'node:assert';
import { once } from 'node:events';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { openDatabase } from '../../../db/open-database.ts';
import type {
  JobKind,
  RequestOf,
  ResponseOf,
  Role,
  RouteName,
  Routes,
} from '../../../server/contract/index.ts';
import { seedAccount } from '../../support/seed-account.ts';
import { type Client, createClient, sampleAccount } from '../../support/server-client.ts';
import { type ServerProcess, spawnServer } from '../../support/server-process.ts';
import { timeMs } from '../measure.ts';
import { startStandIns } from './stand-ins.ts';

export interface Group {
  /** It must measure each of these. */
  routes: object;
  run(site: Site): Promise<void>;
}

export interface Site {
  url: string;
  /** The size to use in this run, in the place of this limit. */
  size(limit: number): number;
  user(role: Role): Promise<Caller & { id: string; email: string; cookie: string }>;
  /** Lets a client's requests be measured. */
  watch(client: Client): Caller;
  /** For data that would take too long to make through the API. */
  sql: Sqlite.Database;
  /** Waits until the server has done its jobs of this kind. */
  finishJobs(kind: JobKind): Promise<void>;
  /** Measures a job, which `start` may add, to its end or for five seconds. */
  measureJob(kind: JobKind, input: string, start?: () => unknown): Promise<void>;
}

export interface Caller extends Client {
  /** Throws unless the answer has the fields `intended`. Only with a `code` there may it be a refusal. */
  measure<Name extends RouteName>(
    route: Name,
    request: RequestOf<Routes[Name]>,
    input: string,
    intended?: object,
    times?: number,
  ): Promise<ResponseOf<Routes[Name]>>;
  /** Measures routes that need no more than these parameters. */
  measureEach(routes: RouteName[], params: object, input: string): Promise<void>;
}

type Figure = 'tookMs' | 'heldMs' | 'cpuMs' | 'readMs' | 'writeMs' | 'memoryMb';
export type Row = Record<Figure, number> & {
  route: RouteName | `the job ${JobKind}`;
  input: string;
};

/** On a server of its own. A request that is not wanted is still sent, since later ones may need it. */
export async function runGroup(
  group: Group,
  scale: number,
  isWanted: (route: string) => boolean,
  report: (row: Row) => void,
) {
  await using resources = new AsyncDisposableStack();
  const data = resources.use(mkdtempDisposableSync(join(tmpdir(), 'toolsmith-bench-'))).path;
  const NODE_OPTIONS = `--import=${new URL('watch-thread.ts', import.meta.url)}`;
  const env = { NODE_OPTIONS, ...(await startStandIns(resources)) };
  const server = await spawnServer({ data, env });
  resources.defer(async () => void (await server.stop('SIGKILL')));
  const { url } = server;
  const file = join(data, 'toolsmith.db');
  const db = resources.adopt(openDatabase(file), (db) => db.destroy());
  const sql = resources.adopt(new Sqlite(file), (sql) => void sql.close());
  const secret = readFileSync(join(data, 'secret'), 'utf8');

  async function user(role: Role) {
    const { name, email } = sampleAccount(`Sample ${role}`);
    const { id, cookie } = await seedAccount({ db, secret }, { name, email, role });
    return { ...watch(createClient(url, { cookie })), id, email, cookie };
  }

  function watch(client: Client): Caller {
    const measure: Caller['measure'] = async (route, request, input, intended = {}, times = 1) => {
      let answer!: Awaited<ReturnType<Client['request']>>;
      const send = async () => {
        for (let count = 0; count < times; count++)
          answer = await client.request(route, request as never);
      };
      const figures = isWanted(route) ? await meter(server, bystander, send) : await send();
      const message = `${route}, ${input}: ${answer.status} ${answer.text.slice(0, 500)}${answer.status === 500 ? server.output.stderr.slice(-2000) : ''}`;
      assert.equal(answer.status >= 400, 'code' in intended, message);
      assert.partialDeepStrictEqual(answer.body ?? {}, intended, message);
      if (figures) report({ route, input, ...figures });
      return answer.body;
    };
    const measureEach: Caller['measureEach'] = async (routes, params, input) => {
      for (const route of routes) await measure(route, { params } as never, input);
    };
    return { ...client, measure, measureEach };
  }

  async function finishJobs(kind: JobKind, untilMs = Infinity) {
    const jobs = sql.prepare<string, Record<string, unknown>>('select * from jobs where kind = ?');
    for (let job; (job = jobs.get(kind)) && Date.now() < untilMs; await sleep(100))
      assert.equal(job.lastError, null);
  }

  const measureJob: Site['measureJob'] = async (kind, input, start) => {
    const route = `the job ${kind}` as const;
    const work = async () => {
      await start?.();
      await finishJobs(kind, Date.now() + 5000);
    };
    if (isWanted(route)) report({ route, input, ...(await meter(server, bystander, work)) });
    else await work();
  };

  const workerData = { url, cookie: (await user('learner')).cookie };
  const bystander = new Worker(new URL('bystander.ts', import.meta.url), { workerData });
  resources.defer(async () => void (await bystander.terminate()));
  await meter(server, bystander, () => sleep(1000));
  const size = (limit: number) => Math.ceil(limit * scale);
  await group.run({ url, size, user, watch, sql, finishJobs, measureJob });
}

async function meter(server: ServerProcess, bystander: Worker, send: () => Promise<void>) {
  await readThread(server);
  bystander.postMessage('start');
  const tookMs = await timeMs(send);
  await sleep(10);
  bystander.postMessage('stop');
  const [waits] = await once(bystander, 'message');
  return { tookMs, ...waits, ...(await readThread(server)) } as Record<Figure, number>;
}

async function readThread({ pid, output }: ServerProcess) {
  const printed = output.stdout.length;
  process.kill(pid, 'SIGUSR2');
  while (!output.stdout.slice(printed).endsWith('\n')) await sleep(2);
  return JSON.parse(output.stdout.slice(printed));
}
