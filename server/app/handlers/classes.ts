import { changeClass, createClass, listClasses, readClass } from '../../classes/classes.ts';
import { copyClass } from '../../classes/copy-class.ts';
import { deleteClass } from '../../classes/delete-class.ts';
import { findJoinLink, joinClass } from '../../classes/join-class.ts';
import { listClassMembers } from '../../classes/members.ts';
import { removeMember } from '../../classes/removals.ts';
import { listStaff, setStaff } from '../../classes/staff.ts';
import type { classRoutes } from '../../contract/index.ts';
import type { Handlers } from './handler.ts';

export const classHandlers: Handlers<typeof classRoutes> = {
  listClasses: async ({ db }, { actor }) => ({ classes: await listClasses(db, actor) }),
  createClass: (store, { actor, body }) => createClass(store, actor, body),
  copyClass: (store, { actor, params, body }) => copyClass(store, actor, params.class, body),
  getClass: ({ db }, { actor, params }) => readClass(db, actor, params.class),
  changeClass: (store, { actor, params, body }) => changeClass(store, actor, params.class, body),
  deleteClass: (store, { actor, params }) => deleteClass(store, actor, params.class),
  listClassMembers: async ({ db }, { actor, params }) => ({
    members: await listClassMembers(db, actor, params.class),
  }),
  removeClassMember: (store, { actor, params, headers }) =>
    removeMember(store, actor, params, headers['agreed-marks']),
  listClassStaff: async ({ db }, { actor, params }) => ({
    staff: await listStaff(db, actor, params.class),
  }),
  setClassStaff: async (store, { actor, params, body, headers }) => ({
    staff: await setStaff(store, actor, params, body, headers['agreed-marks']),
  }),
  removeClassStaff: async (store, { actor, params }) => ({
    staff: await setStaff(store, actor, params, { role: null }),
  }),
  getJoinLink: ({ db }, { params }) => findJoinLink(db, params.token),
  joinClass: (store, { actor, params }) => joinClass(store, actor, params.token),
};
