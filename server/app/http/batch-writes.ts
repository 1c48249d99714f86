import type { RequestHandler } from 'express';
import { joinBatch } from '../../work/submissions/join-batch.ts';
import type { Services } from '../services.ts';
import { isWrite } from './security.ts';

/** In a rush, takes up several writes at once. A page's reads never wait. */
export function batchWrites({ grader, now }: Services): RequestHandler {
  return async (request, response, next) => {
    if (isWrite(request)) {
      const arrivedAt = now();
      await joinBatch(grader);
      // The wait is ours, so it must not make anyone miss a deadline.
      if (request.complete) response.locals.arrivedAt = arrivedAt;
    }
    next();
  };
}
