import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { giveWay } from '../../../db/give-way.ts';
import { MAX_SOURCE_BYTES } from '../../../grader/schemas/verdict.ts';
import { Refusal } from '../../base/refusal.ts';
import { REQUEST_PARTS, type Route } from '../../contract/index.ts';
import { parseJson } from './parse-json.ts';

/** JSON may spell one byte in six, and source that is too large should get a verdict that says so. */
const MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES;
const MOST_CAUSES = 10;
/** zod then gives up on a list at its first bad item. */
const ABORT_EARLY: object = { abortEarly: true };

/** Gives a function that waits for a request's body, and leaves its bytes in `request.body`. */
export function bodyReader(route: Route): (request: Request, response: Response) => Promise<void> {
  const limit = route.maxBodyBytes ?? MAX_BODY_BYTES;
  return promisify(express.raw({ limit, type: route.upload ? () => true : 'application/json' }));
}

export async function parseRequest(route: Route, request: Request): Promise<object> {
  const parsed: Record<string, unknown> = {};
  if (route.upload) parsed.file = request.body ?? new Uint8Array();
  if (route.body) request.body = await parseBody(request);
  await giveWay();
  for (const part of REQUEST_PARTS) {
    const result = route[part]?.safeParse(request[part], ABORT_EARLY);
    if (result?.error) {
      const causes = result.error.issues
        .slice(0, MOST_CAUSES)
        .map(({ path, message }) => `${[part, ...path].join('.')}: ${message}`);
      throw new Refusal('invalid-request', causes.join('; '));
    }
    parsed[part] = result?.data;
  }
  return parsed;
}

function parseBody({ body, headers }: Request): Promise<unknown> {
  if (body && !/charset=(?!"?utf-8)/i.test(headers['content-type'] ?? '')) return parseJson(body);
  const detail = 'Send a JSON body in UTF-8, with Content-Type: application/json.';
  throw new Refusal('invalid-request', detail);
}
