import { Router } from 'express';
import { requireAccess } from '../../base/actor.ts';
import { meterFor, requireAllowance } from '../../base/allowance.ts';
import { Refusal } from '../../base/refusal.ts';
import {
  draftRoutes,
  type Route,
  type RouteName,
  routes,
  submissionRoutes,
} from '../../contract/index.ts';
import type { Auth } from '../../identity/accounts/create-auth.ts';
import { identify } from '../../identity/identify.ts';
import { joinBatch } from '../../work/submissions/join-batch.ts';
import { handlers } from '../handlers/index.ts';
import type { Services } from '../services.ts';
import { REQUEST_ID_HEADER } from './log-requests.ts';
import { isMetered } from './metered-routes.ts';
import { bodyReader, parseRequest } from './read-request.ts';
import { isWrite, refuseForeignWrite } from './security.ts';
import { sendAnswer } from './send-answer.ts';
import { requireScope } from './token-scope.ts';

/** Express tries one route after another. */
const BUSIEST_FIRST = { ...draftRoutes, ...submissionRoutes, ...routes };

/** Serves every route of the contract. */
export function apiRouter(services: Services, auth: Auth, publicUrl: string): Router {
  const router = Router();

  for (const [name, route] of Object.entries(BUSIEST_FIRST) as [RouteName, Route][]) {
    const readBody = bodyReader(route);
    const hasAllowance = isMetered(name, route);
    router[route.method](route.path, async (request, response) => {
      refuseForeignWrite(request, publicUrl);
      const caller = await identify(services, auth, request, response);
      requireAccess(caller, route.access);
      if (route.sessionOnly && caller?.tokenName) throw new Refusal('session-required');
      requireScope(caller, name);
      if (route.body || route.upload) await readBody(request, response);
      const actor = caller && { ...caller, askedAt: services.now().toISOString() };
      const payer = hasAllowance ? actor : undefined;
      if (payer) await requireAllowance(services, payer, { tooOften: 'too-many-changes' });
      const isVisitor = !actor && !/^Bearer /i.test(request.headers.authorization ?? '');
      const visitor = isVisitor ? { address: request.ip ?? '' } : undefined;
      const call = {
        ...(await parseRequest(route, request)),
        address: caller?.address ?? request.ip,
        actor,
        visitor,
        response,
      };
      // No earlier: the wait must not cost anyone a deadline, nor a body whose sender has left.
      if (isWrite(request)) await joinBatch(services.grader);

      response.status(route.statuses?.[0] ?? 200).setHeader('Cache-Control', 'no-store');
      const log = services.log.child({ requestId: response.get(REQUEST_ID_HEADER) });
      const meter = payer && meterFor(payer);
      await sendAnswer(
        response,
        route,
        await handlers[name]({ ...services, log, meter }, call as never),
      );
    });
  }
  return router;
}
