import express, { type Express } from 'express';
import { Refusal } from '../../base/refusal.ts';
import { authRouter } from '../../identity/accounts/auth-router.ts';
import type { Auth } from '../../identity/accounts/create-auth.ts';
import type { Services } from '../services.ts';
import { apiRouter } from './api-router.ts';
import { logRequests } from './log-requests.ts';
import { ltiRouter } from './lti-router.ts';
import { refuseForeignWrite, securityHeaders } from './security.ts';
import { compress } from './send-answer.ts';
import { sendProblem } from './send-problem.ts';
import { webRouter } from './web-router.ts';

export function createApp(
  services: Services,
  auth: Auth,
  { publicUrl, trustProxy }: { publicUrl: string; trustProxy?: string },
): Express {
  return (
    express()
      .set('trust proxy', trustProxy ?? false)
      .use(logRequests(services))
      .use(securityHeaders(publicUrl))
      // First, since a request waits for a turn of the event loop after each router that it passes.
      .use(apiRouter(services, auth, publicUrl))
      .use(ltiRouter(services, auth, publicUrl))
      .use((request, _response, next) => {
        refuseForeignWrite(request, publicUrl);
        next();
      })
      .use(authRouter(services, auth))
      .use(compress)
      .use(webRouter())
      .use(() => {
        throw new Refusal('not-found');
      })
      .use(sendProblem(services.log))
  );
}
