import { promisify } from 'node:util';
import express, { type Request, Router } from 'express';
import { MAX_SOURCE_BYTES } from '../../../grader/schemas/verdict.ts';
import { requireAccess } from '../../base/actor.ts';
import { Refusal } from '../../base/refusal.ts';
import {
  REQUEST_PARTS,
  draftRoutes,
  type Route,
  type RouteName,
  routes,
  submissionRoutes,
} from '../../contract/index.ts';
import type { Auth } from '../../identity/accounts/create-auth.ts';
import { identify } from '../../identity/identify.ts';
import { handlers } from '../handlers/index.ts';
import type { Services } from '../services.ts';
import { REQUEST_ID_HEADER } from './log-requests.ts';
import { sendAnswer } from './send-answer.ts';
import { requireScope } from './token-scope.ts';

/** JSON may spell one byte in six, and source that is too large should get a verdict that says so. */
const MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES;

/** Express tries one route after another. */
const BUSIEST_FIRST = { ...draftRoutes, ...submissionRoutes, ...routes };

/** Serves every route of the contract. */
export function apiRouter(services: Services, auth: Auth): Router {
  const router = Router();

  for (const [name, route] of Object.entries(BUSIEST_FIRST) as [RouteName, Route][]) {
    const limit = route.maxBodyBytes ?? MAX_BODY_BYTES;
    const readBody = promisify(
      route.upload ? express.raw({ limit, type: () => true }) : express.json({ limit }),
    );
    router[route.method](route.path, async (request, response) => {
      const caller = await identify(services, auth, request, response);
      requireAccess(caller, route.access);
      if (route.sessionOnly && caller?.tokenName) throw new Refusal('session-required');
      requireScope(caller, name);
      if (route.body || route.upload) await readBody(request, response);
      const actor = caller && { ...caller, askedAt: services.now().toISOString() };
      const isVisitor = !actor && !/^Bearer /i.test(request.headers.authorization ?? '');
      const visitor = isVisitor ? { address: request.ip ?? '' } : undefined;
      const call = {
        ...parseRequest(route, request),
        address: request.ip,
        actor,
        visitor,
        response,
      };

      response.status(route.statuses?.[0] ?? 200).set('Cache-Control', 'no-store');
      const log = services.log.child({ requestId: response.get(REQUEST_ID_HEADER) });
      await sendAnswer(response, route, await handlers[name]({ ...services, log }, call as never));
    });
  }
  return router;
}

function parseRequest(route: Route, request: Request): Record<string, unknown> {
  if (route.body && request.body === undefined) {
    throw new Refusal('invalid-request', 'Send a JSON body, with Content-Type: application/json.');
  }
  const parsed: Record<string, unknown> = {};
  if (route.upload) parsed.file = request.body ?? new Uint8Array();
  for (const part of REQUEST_PARTS) {
    const result = route[part]?.safeParse(request[part]);
    if (result?.error) {
      const causes = result.error.issues.map(
        ({ path, message }) => `${[part, ...path].join('.')}: ${message}`,
      );
      throw new Refusal('invalid-request', causes.join('; '));
    }
    parsed[part] = result?.data;
  }
  return parsed;
}
