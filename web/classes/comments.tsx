import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Comment } from '../../server/contract/index.ts';
import styles from './classes.module.css';
import { Time } from './time.tsx';

interface Props {
  comments: Comment[];
  timeZone: string;
  action?: (comment: Comment) => ReactNode;
}

export function Comments({ comments, timeZone, action }: Props): ReactNode {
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
