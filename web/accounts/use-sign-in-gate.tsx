import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../ui/dialog.tsx';
import { AccountForm } from './account-form.tsx';
import { useMe } from './use-me.ts';

export interface SignInGate {
  /** Does the action now or, for a visitor, once they have signed in. */
  guard(action: () => void): void;
  /** Asks in any case, for when the server says that the session has ended. */
  ask(action: () => void): void;
  dialog: ReactNode;
}

/** Signs people in without leaving the page, so that nothing on it is lost. Render `dialog`. */
export function useSignInGate(): SignInGate {
  const { t } = useTranslation();
  const me = useMe().data;
  const [waiting, setWaiting] = useState<{ action: () => void }>();
  const [isNew, setIsNew] = useState(false);
  const ask = (action: () => void): void => setWaiting({ action });
  return {
    ask,
    guard: (action) => (me ? action() : ask(action)),
    dialog: waiting && (
      <Dialog
        title={t(isNew ? 'accounts.signUpTitle' : 'accounts.signInToGoOn')}
        onClose={() => setWaiting(undefined)}
      >
        <p>{t('accounts.codeKept')}</p>
        <AccountForm
          isNew={isNew}
          onSwitch={() => setIsNew(!isNew)}
          onSignedIn={() => {
            setWaiting(undefined);
            waiting.action();
          }}
        />
      </Dialog>
    ),
  };
}
