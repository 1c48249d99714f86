import { pipeline } from 'node:stream/promises';
import compression from 'compression';
import type { Response } from 'express';
import { z } from 'zod';
import { giveWay } from '../../../db/give-way.ts';
import { parseOften } from '../../../grader/schemas/parse-often.ts';
import type { Route } from '../../contract/index.ts';
import { isWrite } from './security.ts';

/** An answer's weight is the length of its texts, and so much more for each value. */
const WEIGHT = { ofAValue: 100, mostAtOnce: 1024 ** 2 };
const PIECE_LENGTH = 64 * 1024;
/** A smaller answer, such as most verdicts, isn't worth the CPU. */
const COMPRESS_FROM_BYTES = 4096;

export const compress = compression({ threshold: COMPRESS_FROM_BYTES });

/** Sends what a handler returned. A file, or a list in an object, may come piece by piece. */
export async function sendAnswer(response: Response, route: Route, answer: unknown): Promise<void> {
  if (isWrite(response.req) && !route.download && !isHeavy(answer)) {
    return answerWrite(response, JSON.stringify(parseOften(route.response, answer)));
  }
  compressAnswer(response);
  if (route.download) {
    response.type(route.download);
    return isStream(answer) ? stream(answer, response) : void response.send(answer);
  }
  // Only an answer that is sent whole gets the ETag by which a browser keeps it.
  if (response.get('Cache-Control') !== 'no-store') response.json(route.response.parse(answer));
  else await sendJson(response.type('json'), route.response, answer);
}

/** Nobody can ask for this answer again, so it gets no ETag. */
function answerWrite(response: Response, json = ''): void {
  const bytes = Buffer.byteLength(json);
  if (bytes >= COMPRESS_FROM_BYTES) compressAnswer(response);
  response
    .setHeader('Content-Type', 'application/json; charset=utf-8')
    .setHeader('Content-Length', bytes)
    .setHeader('Vary', 'Accept-Encoding')
    .end(json);
}

export function compressAnswer(response: Response): void {
  compress(response.req, response, () => undefined);
}

/** Parsing drops whatever the schema doesn't name, so that a wide query can't leak a column. */
export async function sendJson(
  response: Response,
  schema: z.ZodType,
  value: unknown,
): Promise<void> {
  if (isHeavy(value)) await stream(inPieces(asJson(schema, value)), response);
  else response.json(schema.parse(value));
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

function isHeavy(whole: unknown): boolean {
  let left = WEIGHT.mostAtOnce;
  function isTooMuch(value: unknown): boolean {
    left -= WEIGHT.ofAValue + (typeof value === 'string' ? value.length : 0);
    if (left < 0 || isStream(value)) return true;
    if (typeof value !== 'object' || value === null) return false;
    return (Array.isArray(value) ? value : Object.values(value)).some(isTooMuch);
  }
  return isTooMuch(whole);
}

async function stream(pieces: AsyncIterable<unknown>, response: Response): Promise<void> {
  try {
    await pipeline(pieces, response);
  } catch (error) {
    // A caller who leaves is no fault of ours.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

async function* inPieces(parts: AsyncIterable<string>): AsyncGenerator<string> {
  let piece = '';
  for await (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
    await giveWay();
  }
  yield piece;
}

/** Goes down into a heavy value until its parts are light. `before` is left out with an absent one. */
async function* asJson(
  schema: z.core.$ZodType,
  value: unknown,
  before = '',
): AsyncGenerator<string> {
  if (!isHeavy(value)) yield* whole();
  else if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    yield* asJson(schema.unwrap(), value, before);
  } else if (schema instanceof z.ZodArray) {
    yield `${before}[`;
    let comma = '';
    for await (const item of value as AsyncIterable<unknown>) {
      yield* asJson(schema.element, item, comma);
      comma = ',';
    }
    yield ']';
  } else if (schema instanceof z.ZodObject) {
    yield `${before}{`;
    let comma = '';
    for (const [key, inner] of Object.entries<z.ZodType>(schema.shape)) {
      for await (const part of asJson(inner, Object(value)[key], `${comma}"${key}":`)) {
        yield part;
        comma = ',';
      }
    }
    yield '}';
  } else yield* whole();

  function whole(): string[] {
    const parsed = z.parse(schema, value);
    return parsed === undefined ? [] : [before + JSON.stringify(parsed)];
  }
}
