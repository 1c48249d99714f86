import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Comment } from '../../server/contract/index.ts';
import { Badge } from '../ui/badge.tsx';
import shared from './classes.module.css';
import styles from './comments.module.css';
import { Time } from './time.tsx';

export interface CommentsProps {
  comments: Comment[];
  timeZone: string;
  /** Stands for the learner's name. */
  learner?: string;
  /** Whether they are drawn under their line, which then needs no naming. */
  isInline?: boolean;
  action?: (comment: Comment) => ReactNode;
}

export function Comments({
  comments,
  timeZone,
  learner,
  isInline,
  action,
}: CommentsProps): ReactNode {
  const { t } = useTranslation();
  if (comments.length === 0) return null;
  return (
    <ul className={styles.comments} aria-label={t('gradebook.comments')}>
      {comments.map((comment) => (
        <li key={comment.id}>
          <div>
            <p className={shared.muted}>
              <strong>{(comment.kind !== 'comment' && learner) || comment.author}</strong> ·{' '}
              <Time time={comment.createdAt} timeZone={timeZone} />
              {comment.place && !isInline && ` · ${t('feedback.place', comment.place)}`}{' '}
              {comment.kind === 'second-look' && (
                <Badge tone="accent">{t('feedback.secondLook')}</Badge>
              )}{' '}
              {comment.open && <Badge tone="warning">{t('feedback.open')}</Badge>}
              {comment.awaitsRelease && <Badge>{t('feedback.unreleased')}</Badge>}
            </p>
            <p>{comment.text}</p>
          </div>
          {action?.(comment)}
        </li>
      ))}
    </ul>
  );
}
