import type { regradeRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { applyRegrade } from './apply-regrade.ts';
import { discardRegrade } from './discard-regrade.ts';
import { readRegrade } from './read-regrade.ts';
import { startRegrade } from './start-regrade.ts';

export const regradeHandlers: Handlers<typeof regradeRoutes> = {
  getRegrade: (services, { actor, params, query }) => readRegrade(services, actor, params, query),
  startRegrade: (services, { actor, params }) => startRegrade(services, actor, params),
  applyRegrade: (services, { actor, params, body }) => applyRegrade(services, actor, params, body),
  discardRegrade: (services, { actor, params }) => discardRegrade(services, actor, params),
};
