import { useQuery, type QueryFunctionContext, type UseQueryResult } from '@tanstack/react-query';
import { roleSchema, type Me, type Role, type User } from '../../server/contract/index.ts';
import { api, send } from '../api/client.ts';
import { readSession, settleSession } from '../api/session.ts';

export const ME_QUERY = { queryKey: ['getMe'], staleTime: Infinity, queryFn: readMe };

/** The user whose page this is, even once their session has ended, or null for a visitor. */
export function useMe(): UseQueryResult<Me | null> {
  return useQuery(ME_QUERY);
}

async function readMe({ client, queryKey, signal }: QueryFunctionContext): Promise<Me | null> {
  // Asking for the session renews its cookie, and spares a visitor the 401 of `getMe`.
  const found = (await send('/api/auth/get-session', { signal })) as { user: User } | null;
  settleSession(found && { id: found.user.id, role: found.user.role });
  if (readSession().phase !== 'open') return client.getQueryData<Me>(queryKey) ?? null;
  return found && withTimeZone(await api('getMe', {}));
}

/** An account takes the time zone of its first browser, and keeps it until its owner changes it. */
async function withTimeZone(me: Me): Promise<Me> {
  if (me.timeZone) return me;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return api('changeAccount', { body: { timeZone } }).catch(() => me);
}

export function hasRole(user: User | null | undefined, least: Role): boolean {
  const rank = (role: Role): number => roleSchema.options.indexOf(role);
  return !!user && rank(user.role) >= rank(least);
}
