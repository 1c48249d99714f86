import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { IssuedLink } from '../../server/contract/index.ts';
import { CopyField } from '../ui/copy-field.tsx';

export function OneTimeLink({ url, expiresAt }: IssuedLink): ReactNode {
  const { t } = useTranslation();
  return (
    <CopyField
      label={t('admin.link')}
      description={t('admin.linkHelp', { date: new Date(expiresAt) })}
      value={url}
      action={t('ui.copyLink')}
    />
  );
}
