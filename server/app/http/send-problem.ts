import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { isStorageError } from '../../../db/open-database.ts';
import { Refusal } from '../../base/refusal.ts';
import { type ProblemDetails, PROBLEMS, problemSchema } from '../../contract/index.ts';
import { REQUEST_ID_HEADER } from './log-requests.ts';
import { compressAnswer, sendJson } from './send-answer.ts';

/** Answers any error with problem details. The cause of a fault of ours goes only to the log. */
export function sendProblem(log: Logger): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express counts the parameters
  return async (error: unknown, _request, response, _next) => {
    const { code, detail, particulars, retryAfterSeconds } = classify(error);
    const requestId = response.get(REQUEST_ID_HEADER) ?? '';
    if (code === 'internal-error') log.error({ requestId, err: error }, 'A request failed');
    if (code === 'storage-failed') log.error({ requestId, err: error }, PROBLEMS[code].title);
    // Express's own handler would do this too, and print the stack.
    if (response.headersSent) return void response.destroy();
    if (retryAfterSeconds) response.set('Retry-After', String(retryAfterSeconds));

    const type = `urn:toolsmith:problem:${code}`;
    const body: ProblemDetails = {
      type,
      ...PROBLEMS[code],
      code,
      detail,
      requestId,
      ...particulars,
    };
    compressAnswer(response);
    await sendJson(
      response.status(body.status).type('application/problem+json'),
      problemSchema,
      body,
    );
  };
}

function classify(error: unknown): Pick<Refusal, 'code'> & Partial<Refusal> {
  if (error instanceof Refusal) return error;
  if (isStorageError(error)) return { code: 'storage-failed' };
  // Express marks what it refuses with a status. Its messages may quote the body, so we drop them.
  const { status = 500, limit } = Object(error) as { status?: number; limit?: number };
  if (status === 404) return { code: 'not-found' };
  if (status === 413) return { code: 'body-too-large', detail: `The limit is ${limit} bytes.` };
  if (status < 500) return { code: 'invalid-request', detail: 'The URL or the body is malformed.' };
  return { code: 'internal-error' };
}
