import { z } from 'zod';
import type { Route } from './route.ts';

/** The accounts that a demo's link signs in. Its fragment is their password. */
export const DEMO_EMAILS = {
  instructor: 'instructor@sample.invalid',
  learner: 'learner1@sample.invalid',
};

export const demoRoutes = {
  getDemo: {
    summary: 'Read whether this site is a demo, with sample data',
    method: 'get',
    path: '/api/demo',
    access: 'visitor',
    response: z.object({ demo: z.boolean() }),
  },
} as const satisfies Record<string, Route>;
