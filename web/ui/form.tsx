import type { ReactNode } from 'react';
import { Form as AriaForm } from 'react-aria-components';
import { ErrorNotice } from './notice.tsx';
import styles from './page.module.css';

interface Props<Name extends string> {
  /** Gets the value of each field that has a `name`, once all are valid. */
  onSubmit: (values: Record<Name, string>) => void;
  error?: Error | null;
  children: ReactNode;
}

export function Form<Name extends string>({ onSubmit, error, children }: Props<Name>): ReactNode {
  return (
    <AriaForm
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<Name, string>);
      }}
    >
      <ErrorNotice error={error} />
      {children}
    </AriaForm>
  );
}
