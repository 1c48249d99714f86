import type { courseRoutes } from '../contract/index.ts';
import type { Handlers } from '../http/handler.ts';
import { changeCourse } from './change-course.ts';
import { listMembers, setMember } from './members.ts';
import { listCourses, readCourse } from './read-courses.ts';

export const courseHandlers: Handlers<typeof courseRoutes> = {
  listCourses: async ({ db }, { actor }) => ({ courses: await listCourses(db, actor) }),
  getCourse: ({ db }, { actor, params }) => readCourse(db, actor, params.course),
  changeCourse: (store, { actor, params, body }) => changeCourse(store, actor, params.course, body),
  listCourseMembers: async ({ db }, { actor, params }) => ({
    members: await listMembers(db, actor, params.course),
  }),
  setCourseMember: async (store, { actor, params, body }) => ({
    members: await setMember(store, actor, params, body.role),
  }),
  removeCourseMember: async (store, { actor, params }) => ({
    members: await setMember(store, actor, params, null),
  }),
};
