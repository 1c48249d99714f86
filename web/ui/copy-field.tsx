import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';

interface Props {
  label: string;
  description: string;
  value: string;
  /** The words on the button. */
  action: string;
}

/** A secret that is shown once, selected and ready to copy. */
export function CopyField({ action, ...field }: Props): ReactNode {
  const { t } = useTranslation();
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(field.value) });
  return (
    <>
      <TextField {...field} isReadOnly autoFocus onFocus={(event) => event.target.select()} />
      {/* Over plain HTTP, browsers offer no clipboard. */}
      {isSecureContext && (
        <Button icon={copy.isSuccess ? <Check /> : <Copy />} onPress={() => copy.mutate()}>
          {copy.isSuccess ? t('ui.copied') : action}
        </Button>
      )}
    </>
  );
}
