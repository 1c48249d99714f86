import { z } from 'zod';
import type { Route } from './route.ts';

export const systemRoutes = {
  getHealth: {
    summary: 'Check that the server and its database answer',
    method: 'get',
    path: '/healthz',
    access: 'visitor',
    response: z.object({ status: z.literal('ok') }),
  },
  getOpenApi: {
    summary: 'Get this document',
    method: 'get',
    path: '/api/openapi.json',
    access: 'visitor',
    response: z.unknown(),
  },
} as const satisfies Record<string, Route>;
