import type { QueryClient } from '@tanstack/react-query';
import { matchPath, type Params } from 'react-router';
import type { ApiRequest } from '../api/client.ts';
import { apiQuery } from '../api/hooks.ts';
import { preloadMonacoCore } from '../editor/use-monaco.ts';

export const EXERCISE_ROUTE = '/courses/:course/exercises/:slug';

/** What the exercise page at this address asks the server for. */
export function exerciseRequest(
  { course = '', slug = '' }: Params,
  search: URLSearchParams,
): ApiRequest<'getExercise'> {
  const assignment = Number(search.get('assignment')) || undefined;
  return { params: { course, slug }, query: { assignment } };
}

/** Asks for the exercise that the browser's address names, if it names one, and then for its editor. */
export function prefetchExercise(client: QueryClient): void {
  const match = matchPath(EXERCISE_ROUTE, location.pathname);
  if (!match) return;
  const request = exerciseRequest(match.params, new URLSearchParams(location.search));
  void client.prefetchQuery(apiQuery('getExercise', request));
  preloadMonacoCore();
}
