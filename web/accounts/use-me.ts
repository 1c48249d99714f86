import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { roleSchema, type Me, type Role, type User } from '../../server/contract/index.ts';
import { api, send } from '../api/client.ts';

/** The signed-in user, or null for a visitor. */
export function useMe(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ['getMe'],
    staleTime: Infinity,
    // Asking for the session renews its cookie, and spares a visitor the 401 of `getMe`.
    queryFn: async () => ((await send('/api/auth/get-session')) ? readMe() : null),
  });
}

/** An account takes the time zone of its first browser, and keeps it until its owner changes it. */
async function readMe(): Promise<Me> {
  const me = await api('getMe', {});
  if (me.timeZone) return me;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return api('changeAccount', { body: { timeZone } }).catch(() => me);
}

export function hasRole(user: User | null | undefined, least: Role): boolean {
  const rank = (role: Role): number => roleSchema.options.indexOf(role);
  return !!user && rank(user.role) >= rank(least);
}
