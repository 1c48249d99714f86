// A thread of its own, so that the benchmark's large bodies don't delay it. From one message to the
// next it reads an exercise's drafts and saves one, over and over, and then tells its longest waits.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { createClient } from '../../support/server-client.ts';
import { timeMs } from '../measure.ts';
import { DISPATCHER } from './samples.ts';

const client = createClient(workerData.url, { cookie: workerData.cookie });
const params = DISPATCHER;
let sequence = 0;
const read = () => client.call('listDrafts', { params });
const write = () =>
  client.call('saveDraft', { params, body: { writer: 'a', sequence: ++sequence, code: '' } });

for (;;) {
  await once(parentPort!, 'message');
  let isOver = false;
  parentPort!.once('message', () => (isOver = true));
  const [readMs, writeMs] = await Promise.all(
    [read, write].map(async (ask) => {
      let longestMs = 0;
      for (; !isOver; await sleep(20)) longestMs = Math.max(longestMs, await timeMs(ask));
      return longestMs;
    }),
  );
  parentPort!.postMessage({ readMs, writeMs });
}
