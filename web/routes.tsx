import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { ExercisePage } from './exercise/exercise-page.tsx';
import { EXERCISE_ROUTE } from './exercise/exercise-request.ts';
import { loadWords } from './locales/language.ts';
import { Crash } from './shell/crash.tsx';
import { Shell } from './shell/shell.tsx';
import { Loading, NotFound } from './ui/async.tsx';

/** One line a page. Each is downloaded when first visited, and is its file's default export. */
const pages = [
  page('/', () => import('./courses/courses-page.tsx')),
  page('/account', () => import('./accounts/settings-page.tsx')),
  page('/account/tokens', () => import('./api-tokens/tokens-page.tsx')),
  page('/admin', () => import('./admin/users-page.tsx')),
  page('/admin/audit', () => import('./admin/audit-page.tsx')),
  page('/admin/lms', () => import('./lms/admin/lms-page.tsx')),
  page('/admin/mail', () => import('./admin/mail-page.tsx')),
  page('/admin/status', () => import('./admin/status-page.tsx')),
  page('/classes', () => import('./classes/classes-page.tsx')),
  page('/classes/:class/:tab?', () => import('./classes/class-page.tsx')),
  page(
    '/classes/:class/assignments/:assignment',
    () => import('./classes/assignments/assignment-page.tsx'),
  ),
  page('/classes/:class/marking/:exercise', () => import('./classes/marking/marking-page.tsx')),
  page('/classes/:class/similarity/:a/:b', () => import('./classes/similarity/pair-page.tsx')),
  page(
    '/classes/:class/assignments/:assignment/live',
    () => import('./classes/exams/live-page.tsx'),
  ),
  page('/courses/:course', () => import('./courses/course-page.tsx')),
  page('/courses/:course/chapters/:chapter', () => import('./courses/lesson-page.tsx')),
  page('/join/:token', () => import('./classes/join-page.tsx')),
  page('/demo', () => import('./demo/demo-page.tsx')),
  page('/device', () => import('./own-editor/device-page.tsx')),
  page('/help/*', () => import('./help/help-page.tsx')),
  page('/leaderboard', () => import('./leaderboard/leaderboard-page.tsx')),
  page('/links/:token', () => import('./accounts/link-page.tsx')),
  page('/lms/launches/:launch', () => import('./lms/launch/launch-page.tsx')),
  page('/lms/link', () => import('./lms/account/move-page.tsx')),
  page('/profile', () => import('./progress/profile-page.tsx')),
  page('/sign-in', () => import('./accounts/account-page.tsx')),
  page('/sign-in/forgot', () => import('./accounts/forgot-page.tsx')),
  page('/sign-in/refused', () => import('./accounts/refused-page.tsx')),
  page('/sign-up', () => import('./accounts/account-page.tsx')),
  page('/studio', () => import('./studio/studio-page.tsx')),
  page('/studio/:course', () => import('./studio/course/course-page.tsx')),
  editorPage(page('/studio/:course/:slug', () => import('./studio/exercise/exercise-page.tsx'))),
];

/** It comes with the shell: most visits are for it, and the other pages share most of its code. */
const exercisePage = editorPage({ path: EXERCISE_ROUTE, Component: ExercisePage });

export const routes: RouteObject[] = [
  {
    Component: Shell,
    ErrorBoundary: Crash,
    children: [
      {
        ErrorBoundary: Crash,
        HydrateFallback: Loading,
        children: [exercisePage, ...pages, { path: '*', Component: NotFound }],
      },
    ],
  },
];

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return {
    path,
    async lazy() {
      const [module] = await Promise.all([load(), loadWords('all')]);
      return { Component: module.default };
    },
  };
}

/** It stays up when the session ends, so that its user can sign in again and go on typing. */
function editorPage(route: RouteObject): RouteObject {
  return { ...route, handle: 'editor' };
}
