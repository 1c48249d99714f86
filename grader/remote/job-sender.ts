import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import { patientConnection } from './connection.ts';
import {
  BEAT_MS,
  type Job,
  PREFIX,
  queueName,
  type RemoteOptions,
  replySchema,
  type Task,
} from './protocol.ts';

export interface JobSender {
  /** The first reply to this task, however often it has to be sent. */
  send(task: Task): Promise<unknown>;
  /** Sends again what has waited a while. BullMQ ignores a job that it still has. */
  resend(): Promise<void>;
  /** Jobs still open reject. */
  close(): Promise<void>;
}

type OpenJob = PromiseWithResolvers<unknown> & { task: Task; sentAt: number };

export function createJobSender({ url, log }: RemoteOptions, version: string): JobSender {
  const [connection, replies] = [patientConnection(url), patientConnection(url)];
  const queue = new Queue<Job>(queueName(version), {
    connection,
    prefix: PREFIX,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
  });
  // The heartbeat reports an outage, and a job that it stops is sent again.
  queue.on('error', () => undefined);
  const open = new Map<string, OpenJob>();
  let isClosed = false;

  const replyTo = `${PREFIX}:replies:${randomUUID()}`;
  replies.subscribe(replyTo).catch((err: unknown) => {
    if (!isClosed) log.error({ err }, 'Redis refused to pass on replies');
  });
  replies.on('message', (_channel, message: string) => {
    try {
      const { id, result, error } = replySchema.parse(JSON.parse(message));
      if (error === undefined) open.get(id)?.resolve(result);
      else open.get(id)?.reject(new Error(`A worker failed: ${error}`));
    } catch {
      log.warn({}, 'A reply could not be read');
    }
  });

  async function add(jobId: string, job: OpenJob): Promise<void> {
    job.sentAt = performance.now();
    await queue.add(job.task.kind, { task: job.task, replyTo }, { jobId });
  }

  return {
    async send(task) {
      if (isClosed) throw new Error('The grader is closed.');
      const [id, job] = [randomUUID(), { ...Promise.withResolvers(), task, sentAt: 0 }];
      open.set(id, job);
      add(id, job).catch(() => undefined);
      return job.promise.finally(() => open.delete(id));
    },
    async resend() {
      if (connection.status !== 'ready') return;
      const late = [...open].filter(([, { sentAt }]) => performance.now() - sentAt > 2 * BEAT_MS);
      await Promise.all(late.map(([id, job]) => add(id, job)));
    },
    async close() {
      isClosed = true;
      for (const job of open.values()) job.reject(new Error('The grader is closed.'));
      for (const redis of [connection, replies]) redis.disconnect();
      await queue.close();
    },
  };
}
