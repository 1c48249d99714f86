import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LearnerTerms } from '../../server/contract/index.ts';
import { Facts } from '../ui/facts.tsx';
import { Time } from './time.tsx';

type Rules = Pick<
  LearnerTerms,
  | 'opensAt'
  | 'deadline'
  | 'latePenaltyPercent'
  | 'attemptLimit'
  | 'scoring'
  | 'results'
  | 'durationMinutes'
> & { accessCode?: string | null; extraMinutes?: number };

export function RuleFacts(props: {
  rules: Rules;
  timeZone: string;
  showOpening: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { rules, timeZone, showOpening } = props;
  const { attemptLimit: count, durationMinutes, accessCode, extraMinutes } = rules;
  const percent = durationMinutes ? null : rules.latePenaltyPercent;
  const facts: [string, ReactNode][] = [
    [t('assignments.opensAt'), <Time time={rules.opensAt} timeZone={timeZone} />],
    [t('assignments.deadline'), <Time time={rules.deadline} timeZone={timeZone} withOwn />],
    [
      t('assignments.lateWork'),
      percent === null ? t('assignments.lateRefused') : t('assignments.latePenalty', { percent }),
    ],
    [
      t('assignments.attempts'),
      count === null ? t('assignments.unlimited') : t('assignments.attemptsEach', { count }),
    ],
    [t('assignments.scoring'), t(`assignments.scorings.${rules.scoring}`)],
  ];
  if (durationMinutes)
    facts.push([t('exams.duration'), t('exams.minutes', { count: durationMinutes })]);
  if (extraMinutes)
    facts.push([t('exams.addedForAll'), t('exams.minutes', { count: extraMinutes })]);
  if (rules.results === 'on-release')
    facts.push([t('exams.results'), t('exams.resultsShown.on-release')]);
  if (accessCode) facts.push([t('exams.accessCode'), accessCode]);
  return <Facts facts={facts.slice(showOpening ? 0 : 1)} />;
}
