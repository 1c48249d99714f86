import { listUsers } from '../accounts/users.ts';
import type { adminRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { listAuditEvents } from './audit.ts';
import { changeUser } from './change-user.ts';
import { issueInvitation, issuePasswordReset } from './issue-links.ts';
import { changeSettings, readSettings } from './settings.ts';

export const adminHandlers: Handlers<typeof adminRoutes> = {
  listUsers: ({ db }, { query }) => listUsers(db, query),
  changeUser: (store, { actor, params, body }) => changeUser(store, actor, params.id, body),
  issuePasswordReset: (store, { actor, params }) => issuePasswordReset(store, actor, params.id),
  issueInvitation: (store, { actor, body }) => issueInvitation(store, actor, body),
  getSettings: ({ db }) => readSettings(db),
  changeSettings: (store, { actor, body }) => changeSettings(store, actor, body),
  listAuditEvents: ({ db }, { query }) => listAuditEvents(db, query),
};
