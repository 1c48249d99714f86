import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import { IsLocked, Lockable } from '../ui/lockable.tsx';

/** Keeps a page whose session has ended from the next person, and ready for its owner. */
export function WhileSignedIn({ children }: { children: ReactNode }): ReactNode {
  return (
    <IsLocked value={useSession().phase === 'ended'}>
      <Lockable>{children}</Lockable>
    </IsLocked>
  );
}
