import { toNodeHandler } from 'better-auth/node';
import express, { Router } from 'express';
import type { Auth } from './create-auth.ts';

/** better-auth has dozens of routes. Only these are served, so an upgrade can't open another. */
export function authRouter(auth: Auth): Router {
  const handle = toNodeHandler(auth);
  // better-auth would read a body of any size.
  const readBody = express.text({ type: () => true, limit: '16kb' });
  return Router()
    .post('/api/auth/sign-up/email', readBody, handle)
    .post('/api/auth/sign-in/email', readBody, handle)
    .post('/api/auth/sign-out', readBody, handle)
    .get('/api/auth/get-session', handle);
}
