import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { AskSignIn } from '../ui/ask-sign-in.ts';
import { Dialog } from '../ui/dialog.tsx';
import { AccountForm } from './account-form.tsx';

/** Signs people in without leaving the page, so that nothing on it is lost. */
export function SignInGate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const [asked, setAsked] = useState<{ pathname: string; next?: () => void }>();
  const [isNew, setIsNew] = useState(false);
  if (asked && asked.pathname !== pathname) setAsked(undefined);

  return (
    <AskSignIn value={(next) => setAsked({ pathname, next })}>
      {children}
      {asked && (
        <Dialog
          title={t(isNew ? 'accounts.signUpTitle' : 'accounts.signInToGoOn')}
          onClose={() => setAsked(undefined)}
        >
          <p>{t('accounts.workKept')}</p>
          <AccountForm
            isNew={isNew}
            onSwitch={() => setIsNew(!isNew)}
            onSignedIn={() => {
              setAsked(undefined);
              asked.next?.();
            }}
          />
        </Dialog>
      )}
    </AskSignIn>
  );
}
