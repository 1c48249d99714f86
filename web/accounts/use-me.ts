import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { roleSchema, type Role, type User } from '../../server/contract/index.ts';
import { api, send } from '../api/client.ts';

/** The signed-in user, or null for a visitor. */
export function useMe(): UseQueryResult<User | null> {
  return useQuery({
    queryKey: ['getMe'],
    staleTime: Infinity,
    // Asking for the session renews its cookie, and spares a visitor the 401 of `getMe`.
    queryFn: async () => ((await send('/api/auth/get-session')) ? api('getMe', {}) : null),
  });
}

export function hasRole(user: User | null | undefined, least: Role): boolean {
  const rank = (role: Role): number => roleSchema.options.indexOf(role);
  return !!user && rank(user.role) >= rank(least);
}
