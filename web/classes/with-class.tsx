import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Class } from '../../server/contract/index.ts';
import { RequireRole } from '../accounts/require-role.tsx';
import { useApi } from '../api/hooks.ts';
import { Async, NotFound } from '../ui/async.tsx';

interface Props {
  children: (schoolClass: Class) => ReactNode;
}

/** Draws its children with the class that the address names, once someone has signed in. */
export function WithClass({ children }: Props): ReactNode {
  const id = Number(useParams().class);
  if (!Number.isSafeInteger(id)) return <NotFound />;
  return (
    <RequireRole least="learner">
      <LoadClass key={id} id={id}>
        {children}
      </LoadClass>
    </RequireRole>
  );
}

function LoadClass({ id, children }: Props & { id: number }): ReactNode {
  return <Async query={useApi('getClass', { params: { class: id } })}>{children}</Async>;
}
