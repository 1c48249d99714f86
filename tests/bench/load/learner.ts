import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  fetchArguments,
  type RequestOf,
  type ResponseOf,
  type RouteName,
  type Routes,
  routes,
} from '../../../server/contract/index.ts';
import { EXERCISE as params, nextCode } from './site.ts';

export type Learner = ReturnType<typeof createLearner>;

/** Requests in hand at once, where one kind is measured alone. */
export const WIDTH = 32;

/** How often each status was the answer, over all learners. */
export const answers: Record<string, number> = {};
export const acknowledged: string[] = [];

/** Does what the exercise page does, over a connection of their own. `fetch` would cost more CPU. */
export function createLearner(url: string, cookie: string) {
  const agent = new Agent({ keepAlive: true });
  let sequence = 0;

  async function call<N extends RouteName>(name: N, input: RequestOf<Routes[N]>) {
    const [path, { method, headers, body }] = fetchArguments(routes[name], input);
    for (;;) {
      const sent = request(url + path, { agent, method, headers: { ...headers, cookie } }).end(
        body,
      );
      // A connection that is reset is counted as status 0 and tried again, as a save would be.
      const [response] = (await once(sent, 'response').catch((error) => {
        if (error.code === 'ECONNRESET') return [];
        throw error;
      })) as IncomingMessage[];
      const status = response?.statusCode ?? 0;
      answers[status] = (answers[status] ?? 0) + 1;
      if (!response) continue;
      const answer = await json(response);
      if (status < 300) return answer as ResponseOf<Routes[N]>;
      const waitSeconds = Number(response.headers['retry-after']);
      if (!waitSeconds) throw new Error(`${name} answered ${status}: ${JSON.stringify(answer)}`);
      await sleep(waitSeconds * 1000);
    }
  }

  return {
    async enter(token: string) {
      await call('joinClass', { params: { token } });
      await call('getExercise', { params });
      await call('listDrafts', { params });
    },
    async startExam(token: string, exam: { class: number; assignment: number }) {
      await call('joinClass', { params: { token } });
      await call('startSitting', { params: exam, body: {} });
    },
    autosave: () =>
      call('saveDraft', {
        params,
        body: { writer: 'tab', sequence: ++sequence, code: nextCode() },
      }),
    async run() {
      expectPass((await call('runSolution', { params, body: { code: nextCode() } })).verdict);
    },
    /** Resolves once the verdict has been read. */
    async submit() {
      const headers = { 'idempotency-key': randomUUID() };
      let answer = await call('submitSolution', { params, headers, body: { code: nextCode() } });
      acknowledged.push(answer.id);
      while (!answer.verdict) {
        answer = await call('getSubmission', { params: answer, query: { wait: 'true' } });
        if (!answer.verdict) await sleep(1000);
      }
      expectPass(answer.verdict);
    },
  };
}

export function expectPass({ status }: { status: string }) {
  if (status !== 'passed') throw new Error(`A variant of the solution got ${status}.`);
}
