import { useQuery } from '@tanstack/react-query';
import { Timer } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { AssignmentParams, Sitting } from '../../../server/contract/index.ts';
import { useMe } from '../../accounts/use-me.ts';
import { apiQuery, useRefresh } from '../../api/hooks.ts';
import { saveDrafts } from '../../drafts/open-drafts.ts';
import { Badge } from '../../ui/badge.tsx';
import styles from './clock.module.css';
import { formatSeconds, secondsLeft, useSecondsSince } from './time-left.ts';

/** To hear of minutes that the staff add, even just after the end. */
const ASK_MS = { running: 20_000, atTheEnd: 2000, over: 60_000 };
/** The last save leaves time for a slow network. */
const LAST_MINUTE = { saveEverySeconds: 5, lastSaveAtSeconds: 2 };
const WARN_AT_MINUTES = [1, 5];

/** A learner's time left. `shown` is the sitting as the rest of the page has it. */
export function Clock({ params, shown }: { params: AssignmentParams; shown: Sitting }): ReactNode {
  const { t } = useTranslation();
  const userId = useMe().data?.id;
  const refresh = useRefresh();
  const { data: sitting, dataUpdatedAt } = useQuery({
    ...apiQuery('getSitting', { params }),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) =>
      data?.msLeft === 0
        ? ASK_MS.over
        : Math.min(ASK_MS.running, (data?.msLeft ?? Infinity) + ASK_MS.atTheEnd),
  });
  const since = useSecondsSince(dataUpdatedAt);
  const seconds = sitting && secondsLeft(sitting, since);

  const isOutdated =
    !!sitting && (sitting.endsAt !== shown.endsAt || !sitting.msLeft !== !shown.msLeft);
  const catchUp = useEffectEvent(() => void refresh(['getExercise', 'listCoursework']));
  useEffect(() => {
    if (isOutdated) catchUp();
  }, [isOutdated, dataUpdatedAt]);

  // A tick can be skipped, so this counts stretches of time and looks for no exact second.
  const { saveEverySeconds, lastSaveAtSeconds } = LAST_MINUTE;
  const savesLeft =
    seconds && seconds <= 60
      ? Math.ceil(Math.max(0, seconds - lastSaveAtSeconds) / saveEverySeconds)
      : undefined;
  useEffect(() => {
    if (savesLeft !== undefined && userId) void saveDrafts(userId);
  }, [savesLeft, userId]);

  if (seconds === undefined) return null;
  const warning = WARN_AT_MINUTES.find((minutes) => seconds <= minutes * 60);
  return (
    <>
      <Badge tone={seconds === 0 ? 'neutral' : warning ? 'danger' : 'accent'}>
        <Timer />
        <span role="timer" className={styles.clock}>
          {seconds ? t('exams.timeLeft', { time: formatSeconds(seconds) }) : t('exams.timeOver')}
        </span>
      </Badge>
      <VisuallyHidden role="status">
        {seconds === 0
          ? t('exams.timeOver')
          : warning && t('exams.underMinutes', { count: warning })}
      </VisuallyHidden>
    </>
  );
}
