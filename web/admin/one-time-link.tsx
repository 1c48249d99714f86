import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { IssuedLink } from '../../server/contract/index.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';

export function OneTimeLink({ url, expiresAt }: IssuedLink): ReactNode {
  const { t } = useTranslation();
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(url) });
  return (
    <>
      <TextField
        label={t('admin.link')}
        description={t('admin.linkHelp', { date: new Date(expiresAt) })}
        value={url}
        isReadOnly
        autoFocus
        onFocus={(event) => event.target.select()}
      />
      {/* Over plain HTTP, browsers offer no clipboard. */}
      {isSecureContext && (
        <Button icon={copy.isSuccess ? <Check /> : <Copy />} onPress={() => copy.mutate()}>
          {t(copy.isSuccess ? 'admin.copied' : 'admin.copy')}
        </Button>
      )}
    </>
  );
}
