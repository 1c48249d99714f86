// A thread of its own, so that the time the benchmark takes to send 150 requests isn't counted as the
// server's. At each message it loads the page, a file that it names and the list of courses.
import { parentPort, workerData } from 'node:worker_threads';
import { timeMs } from './measure.ts';

parentPort!.on('message', async () => parentPort!.postMessage(await timeMs(loadHomePage)));

async function loadHomePage() {
  for (const path of ['/', '/favicon.svg', '/api/courses']) {
    const response = await fetch(workerData + path, { headers: { connection: 'close' } });
    await response.arrayBuffer();
    if (response.status !== 200) throw new Error(`The server answered ${response.status}`);
  }
}
