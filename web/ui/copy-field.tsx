import type { ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';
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
  return (
    <>
      <TextField {...field} isReadOnly autoFocus onFocus={(event) => event.target.select()} />
      <CopyButton text={field.value}>{action}</CopyButton>
    </>
  );
}
