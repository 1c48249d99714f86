import { addMinutes, setTimeFactor } from '../../classes/exams/more-time.ts';
import { previewArchiving } from '../../classes/exams/preview-archiving.ts';
import { listSittings, readSitting, startSitting } from '../../classes/exams/sittings.ts';
import type { sittingRoutes } from '../../contract/index.ts';
import type { Handlers } from './handler.ts';

export const sittingHandlers: Handlers<typeof sittingRoutes> = {
  startSitting: (services, { actor, params, body }) =>
    startSitting(services, actor, params, body.accessCode),
  getSitting: ({ db }, { actor, params }) => readSitting(db, actor, params),
  listSittings: ({ db }, { actor, params }) => listSittings(db, actor, params),
  previewArchiving: async ({ db }, { actor, params }) => ({
    unfinished: await previewArchiving(db, actor, params.class),
  }),
  addMinutes: (store, { actor, params, body, headers }) =>
    addMinutes(store, actor, params, body, headers['agreed-marks']),
  setTimeFactor: (store, { actor, params, body, headers }) =>
    setTimeFactor(store, actor, params, body.timeFactor, headers['agreed-marks']),
};
