import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';

/** The page of a link that was used, replaced or mistyped. `text` says how to get another. */
export function DeadLink({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      width="form"
      title={t('accounts.deadLink')}
      description={text ?? t('accounts.deadLinkText')}
    >
      <ButtonLink to="/">{t('ui.backHome')}</ButtonLink>
    </Page>
  );
}
