import type { monitoringRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { readMetrics } from './read-metrics.ts';
import { readStatus } from './read-status.ts';

export const monitoringHandlers: Handlers<typeof monitoringRoutes> = {
  getStatus: readStatus,
  getMetrics: (services, { actor, headers }) => readMetrics(services, actor, headers.authorization),
};
