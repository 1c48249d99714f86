import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, Inbox, Lock, SearchX } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError, hasStatus, needsSignIn } from '../api/errors.ts';
import { AskSignIn } from './ask-sign-in.ts';
import styles from './async.module.css';
import { Button, ButtonLink } from './button.tsx';
import { Spinner } from './spinner.tsx';

interface AsyncProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or else its loading or error state. For no rows, return an `Empty`. */
export function Async<Data>({ query, children }: AsyncProps<Data>): ReactNode {
  const { t } = useTranslation();
  const askSignIn = use(AskSignIn);
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  if (hasStatus(query.error, 404)) return <NotFound />;
  if (hasStatus(query.error, 403))
    return <Empty icon={<Lock />} title={describeError(query.error, t)} />;
  if (needsSignIn(query.error)) {
    return (
      <Empty icon={<Lock />} title={t('accounts.signInToGoOn')}>
        <Button variant="primary" onPress={() => askSignIn()}>
          {t('accounts.signIn')}
        </Button>
      </Empty>
    );
  }
  return (
    <div role="alert" className={styles.fill}>
      <Empty icon={<CloudOff />} title={t('ui.loadFailed')} text={describeError(query.error, t)}>
        <Button onPress={() => void query.refetch()}>{t('ui.retry')}</Button>
      </Empty>
    </div>
  );
}

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="status" className={`${styles.state} ${styles.loading}`}>
      <Spinner />
      {t('ui.loading')}
    </div>
  );
}

interface EmptyProps {
  title: string;
  text?: string;
  icon?: ReactNode;
  /** The way on. */
  children?: ReactNode;
}

export function Empty({ title, text, icon = <Inbox />, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>{icon}</span>
      <p className={styles.title}>{title}</p>
      {text && <p className={styles.text}>{text}</p>}
      {children}
    </div>
  );
}

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <SearchX />
      </span>
      <h1 className={styles.title}>{t('ui.notFound')}</h1>
      <p className={styles.text}>{t('ui.notFoundText')}</p>
      <ButtonLink to="/">{t('ui.backHome')}</ButtonLink>
    </div>
  );
}
