import { Lock } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AskSignIn } from './ask-sign-in.ts';
import { Empty } from './async.tsx';
import { Button } from './button.tsx';

/** True within a page whose session has ended, and so within its dialogs. */
export const IsLocked = createContext(false);

/** While locked, it offers to sign in. Its children are hidden, and keep what was typed in them. */
export function Lockable({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const askSignIn = use(AskSignIn);
  const isLocked = use(IsLocked);
  return (
    <>
      {isLocked && (
        <Empty icon={<Lock />} title={t('drafts.ended')} text={t('drafts.endedText')}>
          <Button variant="primary" onPress={() => askSignIn()}>
            {t('accounts.signIn')}
          </Button>
        </Empty>
      )}
      <div style={{ display: isLocked ? 'none' : 'contents' }}>{children}</div>
    </>
  );
}
