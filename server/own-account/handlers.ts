import type { ownAccountRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { changeAccount } from './change-account.ts';
import { deleteAccount } from './delete-account.ts';
import { exportAccount } from './export-account.ts';

export const ownAccountHandlers: Handlers<typeof ownAccountRoutes> = {
  changeAccount: (store, { actor, body }) => changeAccount(store, actor, body),
  exportAccount: (store, { actor, response }) => {
    response.set('Content-Disposition', 'attachment; filename="toolsmith-data.json"');
    return exportAccount(store, actor);
  },
  deleteAccount: async (services, { actor, body }) => {
    await deleteAccount(services, actor, body.password);
    return {};
  },
};
