import { useQuery } from '@tanstack/react-query';
import { useLocation, useParams } from 'react-router';
import { hasRole, useMe } from '../accounts/use-me.ts';
import { apiQuery } from '../api/hooks.ts';
import { helpFor } from './help-for.ts';

/** The manual's page for this one. In a class, the role there counts: an assistant may be a learner on the site. */
export function useHelpPath(): string {
  const { pathname } = useLocation();
  const params = { class: Number(useParams().class) };
  // The class's own page reads it.
  const role = useQuery({ ...apiQuery('getClass', { params }), enabled: false }).data?.role;
  const me = useMe().data;
  return helpFor(pathname, role ? role !== 'learner' : hasRole(me, 'instructor'));
}
