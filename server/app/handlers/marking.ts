import type { markingRoutes } from '../../contract/index.ts';
import { closeRequest } from '../../reports/gradebook/comments.ts';
import { holdWork, takeNextWork } from '../../reports/marking/hold-work.ts';
import { listRequests } from '../../reports/marking/list-requests.ts';
import { readProgress } from '../../reports/marking/read-progress.ts';
import { readSheet } from '../../reports/marking/read-sheet.ts';
import { removeMarking, saveMarking } from '../../reports/marking/save-marking.ts';
import { removeRubric, saveRubric } from '../../reports/marking/save-rubric.ts';
import { sendReply } from '../../reports/marking/send-reply.ts';
import type { Handlers } from './handler.ts';

export const markingHandlers: Handlers<typeof markingRoutes> = {
  saveRubric: (store, { actor, params, body, headers }) =>
    saveRubric(store, actor, params, body, headers['agreed-marks']),
  removeRubric: (store, { actor, params, headers }) =>
    removeRubric(store, actor, params, headers['agreed-marks']),
  getMarkingProgress: async ({ db }, { actor, params }) => ({
    columns: await readProgress(db, actor, params),
  }),
  getMarkingSheet: ({ db }, { actor, params }) => readSheet(db, actor, params),
  takeNextWork: (store, { actor, params, body }) => takeNextWork(store, actor, params, body),
  holdWork: (store, { actor, params, body }) => holdWork(store, actor, params, body.takeOver),
  saveMarking: (store, { actor, params, body, headers }) =>
    saveMarking(store, actor, params, body, headers['agreed-marks']),
  removeMarking: (store, { actor, params, headers }) =>
    removeMarking(store, actor, params, headers['agreed-marks']),
  sendReply: (store, { actor, params, body }) => sendReply(store, actor, params, body),
  listRequests: async ({ db }, { actor, params }) => ({
    requests: await listRequests(db, actor, params.class),
  }),
  closeRequest: (store, { actor, params }) => closeRequest(store, actor, params),
};
