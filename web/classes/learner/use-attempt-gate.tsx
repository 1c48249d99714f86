import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exercise } from '../../../server/contract/index.ts';
import { hasStatus } from '../../api/errors.ts';
import { useRefresh } from '../../api/hooks.ts';
import type { Grading } from '../../exercise/use-grading.ts';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';

/** The same grading, which asks before a submit spends an attempt. Render `confirmation`. */
export function useAttemptGate(
  { assignment }: Exercise,
  grading: Grading,
): Grading & { confirmation: ReactNode } {
  const { t } = useTranslation();
  const refresh = useRefresh();
  const [waiting, setWaiting] = useState<{ submit: () => void }>();
  const isCounted = assignment && !assignment.preview && assignment.state !== 'closed';
  const count = isCounted ? assignment.attemptsLeft : null;

  function ask(submit: () => void): void {
    if (count === null) return submit();
    // The page may be older than an extension, the deadline or a submit from elsewhere.
    void refresh(['getExercise']);
    setWaiting({ submit });
  }

  const onClose = (): void => setWaiting(undefined);
  const confirmation =
    waiting &&
    (count === 0 ? (
      <Dialog title={t('assignments.attemptsLeft', { count })} onClose={onClose}>
        <p>{t('errors.no-attempts-left')}</p>
      </Dialog>
    ) : (
      <Confirm
        title={t('assignments.spend')}
        action={t('exercise.submit')}
        onConfirm={waiting.submit}
        onClose={onClose}
      >
        <p>
          {count === null ? t('assignments.closedText') : t('assignments.spendText', { count })}
        </p>
        {assignment?.state === 'late' && (
          <Notice tone="warning">
            {t('assignments.lateCredit', { percent: assignment.creditPercent })}
          </Notice>
        )}
      </Confirm>
    ));

  return {
    ...grading,
    start: (mode, code) =>
      mode === 'submit' && grading.canStart(mode, code)
        ? ask(() => grading.start(mode, code))
        : grading.start(mode, code),
    // A refusal may be the first that the learner hears of the assignment.
    retry: () => (hasStatus(grading.error, 409) ? ask(grading.retry) : grading.retry()),
    confirmation,
  };
}
