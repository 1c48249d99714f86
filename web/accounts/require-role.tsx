import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import type { Role } from '../../server/contract/index.ts';
import { Async, Empty } from '../ui/async.tsx';
import { hasRole, useMe } from './use-me.ts';

/** Sends a visitor to sign in and back. It is a courtesy: the server enforces the roles. */
export function RequireRole({ least, children }: { least: Role; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  return (
    <Async query={useMe()}>
      {(me) => {
        if (!me) return <Navigate to="/sign-in" state={{ from: pathname + search }} replace />;
        if (hasRole(me, least)) return children;
        return <Empty icon={<Lock />} title={t('errors.forbidden')} />;
      }}
    </Async>
  );
}
