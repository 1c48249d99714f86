import type { accountRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { findLink } from './links.ts';
import { resetPassword } from './reset-password.ts';
import { readMe } from './users.ts';

export const accountHandlers: Handlers<typeof accountRoutes> = {
  getMe: ({ db }, { actor }) => readMe(db, actor.id),
  getLink: (store, { params }) => findLink(store, params.token),
  acceptInvitation: (store, { params, body }) => acceptInvitation(store, params.token, body),
  resetPassword: (store, { params, body }) => resetPassword(store, params.token, body.password),
};
