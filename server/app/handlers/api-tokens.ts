import type { apiTokenRoutes } from '../../contract/index.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '../../identity/api-tokens.ts';
import {
  answerLogin,
  collectLogin,
  findUnanswered,
  startLogin,
} from '../../identity/terminal-logins.ts';
import type { Handlers } from './handler.ts';

export const apiTokenHandlers: Handlers<typeof apiTokenRoutes> = {
  listApiTokens: async ({ db }, { actor }) => ({ tokens: await listApiTokens(db, actor) }),
  createApiToken: (store, { actor, body }) => createApiToken(store, actor, body),
  revokeApiToken: async (store, { actor, params }) => ({
    tokens: await revokeApiToken(store, actor, params.id),
  }),
  startLogin: (services, { body, address }) => startLogin(services, body.name, address),
  getLogin: async (services, { params }) => findUnanswered(services, params.userCode),
  async answerLogin(services, { actor, params, body }) {
    await answerLogin(services, actor, params.userCode, body.approve);
    return body;
  },
  collectLogin: async (services, { params, body }) => ({
    granted: collectLogin(services, params.userCode, body.deviceCode),
  }),
};
