import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import type { Delay } from './use-job.ts';

/** Not a live region, as it counts down. */
export function DelayNotice({ delay, note }: { delay?: Delay; note?: string }): ReactNode {
  const { t } = useTranslation();
  if (!delay) return null;
  const { cause, retryInSeconds: seconds } = delay;
  return (
    <Notice icon={<Spinner />}>
      {t(`results.${cause}`)} {note} {seconds ? t('results.retryIn', { seconds }) : ''}
    </Notice>
  );
}
