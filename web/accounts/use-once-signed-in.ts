import { use, useEffect, useEffectEvent, useState } from 'react';
import { AskSignIn } from '../ui/ask-sign-in.ts';
import { useMe } from './use-me.ts';

/** The same action, which a visitor signs in for. It then acts on the page as their account sees it. */
export function useOnceSignedIn<Args extends unknown[]>(
  action: (...args: Args) => void,
): (...args: Args) => void {
  const me = useMe().data;
  const askSignIn = use(AskSignIn);
  const [due, setDue] = useState<Args>();
  const act = useEffectEvent(action);
  useEffect(() => {
    if (due) act(...due);
  }, [due]);
  return (...args) => (me ? action(...args) : askSignIn(() => setDue(args)));
}
