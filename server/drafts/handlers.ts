import type { draftRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { listDrafts, saveDraft } from './drafts.ts';

export const draftHandlers: Handlers<typeof draftRoutes> = {
  listDrafts: async ({ db }, { actor, params, query }) => ({
    drafts: await listDrafts(db, actor, { ...params, ...query }),
  }),
  saveDraft: async (services, { actor, params, query, body }) => ({
    drafts: await saveDraft(services, actor, { ...params, ...query }, body),
  }),
};
