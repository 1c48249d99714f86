import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../api/errors.ts';
import styles from './notice.module.css';
import { toneClass, type Tone } from './tone.ts';

const ICONS = {
  neutral: <Info />,
  accent: <Info />,
  success: <CircleCheck />,
  warning: <TriangleAlert />,
  danger: <CircleAlert />,
};

interface Props {
  tone?: Tone;
  title?: string;
  icon?: ReactNode;
  action?: ReactNode;
  /** `alert` has it read out as it appears. */
  role?: 'alert' | 'status';
  children?: ReactNode;
}

export function Notice({
  tone = 'neutral',
  title,
  icon,
  action,
  role,
  children,
}: Props): ReactNode {
  return (
    <div className={`${styles.notice} ${toneClass(tone)}`} role={role}>
      {icon ?? ICONS[tone]}
      <div className={styles.body}>
        {title && <p className={styles.title}>{title}</p>}
        {children}
      </div>
      {action}
    </div>
  );
}

/** A failed request in the reader's words, or nothing when there is no error. */
export function ErrorNotice(props: { error?: Error | null; action?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  if (!props.error) return null;
  return (
    <Notice tone="danger" role="alert" action={props.action}>
      {describeError(props.error, t)}
    </Notice>
  );
}
