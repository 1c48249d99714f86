// Who is there. Each entry expires by Redis's clock, so the machines' own need not agree.
import type { Redis } from 'ioredis';
import { z } from 'zod';
import type { Machine } from '../grader-types.ts';
import { GONE_MS, PREFIX } from './protocol.ts';

const SERVER = `${PREFIX}:server-version`;
const MACHINES = `${PREFIX}:machines`;

/** Every release must be able to read this of every other, to say why it refuses it. */
const machineSchema = z.object({
  name: z.string(),
  version: z.string(),
  workers: z.int(),
  busy: z.int(),
  walls: z.record(z.string(), z.boolean()),
}) satisfies z.ZodType<Machine>;

/** The server's beat. Returns the machines that have been heard of lately, by their ids. */
export async function announceServer(redis: Redis, version: string): Promise<Map<string, Machine>> {
  await redis.set(SERVER, version, 'PX', GONE_MS);
  const ids = (await redis.smembers(MACHINES)).sort();
  const entries = ids.length > 0 ? await redis.mget(ids.map(keyOf)) : [];
  const machines = new Map<string, Machine>();
  for (const [index, id] of ids.entries()) {
    const machine = machineSchema.safeParse(JSON.parse(entries[index] ?? 'null')).data;
    if (machine) machines.set(id, machine);
    else await redis.srem(MACHINES, id);
  }
  return machines;
}

/** A worker's beat. Returns the server's grader version, if a server is there. */
export async function announceMachine(
  redis: Redis,
  id: string,
  machine: Machine,
): Promise<string | null> {
  await redis.set(keyOf(id), JSON.stringify(machine), 'PX', GONE_MS);
  await redis.sadd(MACHINES, id);
  return redis.get(SERVER);
}

export async function withdrawServer(redis: Redis): Promise<void> {
  await redis.del(SERVER);
}

export async function withdrawMachine(redis: Redis, id: string): Promise<void> {
  await redis.del(keyOf(id));
}

function keyOf(id: string): string {
  return `${PREFIX}:machine:${id}`;
}
