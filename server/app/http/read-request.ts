import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { giveWay } from '../../../db/give-way.ts';
import { MAX_SOURCE_BYTES } from '../../../grader/schemas/verdict.ts';
import { Refusal } from '../../base/refusal.ts';
import { REQUEST_PARTS, type Route } from '../../contract/index.ts';
import { parseJson } from './parse-json.ts';

/** JSON may spell one byte in six, and source that is too large should get a verdict that says so. */
const MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES;
/** Express joins a body's chunks at one stretch, which takes a millisecond or two for each megabyte. */
const MOST_JOINED_BYTES = 8 * 1024 ** 2;
const MOST_CAUSES = 10;
/** zod then gives up on a list at its first bad item. */
const ABORT_EARLY: object = { abortEarly: true };

/** Gives a function that waits for a request's body, and leaves its bytes in `request.body`. */
export function bodyReader(route: Route): (request: Request, response: Response) => Promise<void> {
  const limit = route.maxBodyBytes ?? MAX_BODY_BYTES;
  const type = route.upload ? () => true : 'application/json';
  const read = promisify(express.raw({ limit, type }));
  return (request, response) => {
    const length = Number(request.get('Content-Length'));
    const isPlain = request.is('application/json') && !request.get('Content-Encoding');
    const isLong = length > MOST_JOINED_BYTES && length <= limit;
    return isLong && isPlain ? readInPlace(request, length) : read(request, response);
  };
}

async function readInPlace(request: Request, length: number): Promise<void> {
  const body = Buffer.allocUnsafeSlow(length);
  let filled = 0;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) filled += chunk.copy(body, filled);
  } catch {
    throw new Refusal('invalid-request', 'The body was cut short.');
  }
  request.body = body.subarray(0, filled);
}

export async function parseRequest(route: Route, request: Request): Promise<object> {
  const parsed: Record<string, unknown> = {};
  if (route.upload) parsed.file = request.body ?? new Uint8Array();
  if (route.body) request.body = await parseBody(request, route.maxKeys);
  await giveWay();
  for (const part of REQUEST_PARTS) {
    const result = route[part]?.safeParse(request[part], ABORT_EARLY);
    if (result?.success === false) {
      await giveWay();
      const causes = result.error.issues
        .slice(0, MOST_CAUSES)
        .map(({ path, message }) => `${[part, ...path].join('.')}: ${message}`);
      throw new Refusal('invalid-request', causes.join('; '));
    }
    parsed[part] = result?.data;
  }
  return parsed;
}

function parseBody({ body, headers }: Request, maxKeys?: number): Promise<unknown> {
  if (body && !/charset=(?!"?utf-8)/i.test(headers['content-type'] ?? ''))
    return parseJson(body, maxKeys);
  const detail = 'Send a JSON body in UTF-8, with Content-Type: application/json.';
  throw new Refusal('invalid-request', detail);
}
