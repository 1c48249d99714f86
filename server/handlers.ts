import { accountHandlers } from './accounts/handlers.ts';
import { adminHandlers } from './admin/handlers.ts';
import { apiTokenHandlers } from './api-tokens/handlers.ts';
import { assignmentHandlers } from './assignments/handlers.ts';
import { classHandlers } from './classes/handlers.ts';
import type { Routes } from './contract/index.ts';
import { courseHandlers } from './courses/handlers.ts';
import { demoHandlers } from './demo/handlers.ts';
import { draftHandlers } from './drafts/handlers.ts';
import { exerciseHandlers } from './exercises/handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { gradebookHandlers } from './gradebook/handlers.ts';
import type { Handlers } from './http/handler.ts';
import { leaderboardHandlers } from './leaderboard/handlers.ts';
import { monitoringHandlers } from './monitoring/handlers.ts';
import { ownAccountHandlers } from './own-account/handlers.ts';
import { progressHandlers } from './progress/handlers.ts';
import { regradeHandlers } from './regrades/handlers.ts';
import { studioHandlers } from './studio/handlers.ts';
import { rosterHandlers } from './rosters/handlers.ts';
import { submissionHandlers } from './submissions/handlers.ts';
import { systemHandlers } from './system/handlers.ts';
import { tryItHandlers } from './try-it/handlers.ts';

/** A route of the contract that has no handler here is a type error. */
export const handlers: Handlers<Routes> = {
  ...accountHandlers,
  ...adminHandlers,
  ...apiTokenHandlers,
  ...assignmentHandlers,
  ...classHandlers,
  ...courseHandlers,
  ...demoHandlers,
  ...draftHandlers,
  ...exerciseHandlers,
  ...exportHandlers,
  ...gradebookHandlers,
  ...leaderboardHandlers,
  ...monitoringHandlers,
  ...ownAccountHandlers,
  ...progressHandlers,
  ...regradeHandlers,
  ...studioHandlers,
  ...rosterHandlers,
  ...submissionHandlers,
  ...systemHandlers,
  ...tryItHandlers,
};
