import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

export function CopyButton({ text, children }: { text: string; children: string }): ReactNode {
  const { t } = useTranslation();
  const copy = useMutation({ mutationFn: (text: string) => navigator.clipboard.writeText(text) });
  const isCopied = copy.isSuccess && copy.variables === text;
  // Over plain HTTP, browsers offer no clipboard.
  if (!isSecureContext) return null;
  return (
    <Button icon={isCopied ? <Check /> : <Copy />} onPress={() => copy.mutate(text)}>
      {isCopied ? t('ui.copied') : children}
    </Button>
  );
}
