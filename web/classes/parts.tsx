import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Comment, LearnerTerms } from '../../server/contract/index.ts';
import { Badge } from '../ui/badge.tsx';
import styles from './classes.module.css';
import { Time } from './time.tsx';

const STATE_TONES = {
  upcoming: 'accent',
  open: 'success',
  late: 'warning',
  closed: 'neutral',
} as const;

export function StateBadge({ state }: Pick<LearnerTerms, 'state'>): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={STATE_TONES[state]}>{t(`assignments.states.${state}`)}</Badge>;
}

export function Score({ score, points }: { score: number | null; points: number }): ReactNode {
  const { language } = useTranslation().i18n;
  return (
    <span className={styles.score}>
      <strong>{score?.toLocaleString(language) ?? '–'}</strong> / {points.toLocaleString(language)}
    </span>
  );
}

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

interface CommentsProps {
  comments: Comment[];
  timeZone: string;
  action?: (comment: Comment) => ReactNode;
}

export function Comments({ comments, timeZone, action }: CommentsProps): ReactNode {
  const { t } = useTranslation();
  if (comments.length === 0) return null;
  return (
    <ul className={styles.comments} aria-label={t('gradebook.comments')}>
      {comments.map((comment) => (
        <li key={comment.id}>
          <div>
            <p className={styles.muted}>
              <strong>{comment.author}</strong> ·{' '}
              <Time time={comment.createdAt} timeZone={timeZone} />
            </p>
            <p>{comment.text}</p>
          </div>
          {action?.(comment)}
        </li>
      ))}
    </ul>
  );
}
