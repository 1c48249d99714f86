import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LearnerTerms } from '../../server/contract/index.ts';
import styles from './classes.module.css';
import { Time } from './time.tsx';

export function Facts({ facts }: { facts: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type Rules = Pick<
  LearnerTerms,
  'opensAt' | 'deadline' | 'latePenaltyPercent' | 'attemptLimit' | 'scoring'
>;

export function RuleFacts(props: {
  rules: Rules;
  timeZone: string;
  showOpening: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { rules, timeZone, showOpening } = props;
  const { latePenaltyPercent: percent, attemptLimit: count } = rules;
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
  return <Facts facts={facts.slice(showOpening ? 0 : 1)} />;
}
