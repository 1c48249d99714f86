import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Services } from '../services.ts';

export const REQUEST_ID_HEADER = 'X-Request-Id';

/** Logs the route's pattern and never the URL, which may hold a one-time link. */
export function logRequests({ log, monitor }: Services): RequestHandler {
  return (request, response, next) => {
    const requestId = randomUUID();
    const start = performance.now();
    response.setHeader(REQUEST_ID_HEADER, requestId).on('finish', () => {
      const route = (request.route as { path: string } | undefined)?.path;
      const durationMs = Math.round((performance.now() - start) * 10) / 10;
      const answer = { method: request.method, route, status: response.statusCode, durationMs };
      if (log.isLevelEnabled('debug'))
        log.debug({ requestId, address: request.ip, ...answer }, 'Request');
      monitor.answered(answer);
    });
    next();
  };
}
