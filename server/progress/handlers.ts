import type { progressRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { listSubmissions } from './list-submissions.ts';
import { readProfile } from './read-profile.ts';
import { readProgress } from './read-progress.ts';
import { readSolutions } from './read-solutions.ts';

export const progressHandlers: Handlers<typeof progressRoutes> = {
  getProgress: (store, { actor }) => readProgress(store, actor),
  getProfile: (store, { actor }) => readProfile(store, actor),
  listSubmissions: ({ db }, { actor, params, query }) => listSubmissions(db, actor, params, query),
  getSolutions: (store, { actor, params }) => readSolutions(store, actor, params),
};
