import { Circle, CircleCheck, CircleDotDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ExerciseSummary } from '../../server/contract/index.ts';
import { useLocalise } from '../locales/language.ts';
import { Difficulty } from './difficulty.tsx';
import styles from './exercise-list.module.css';
import { exercisePath } from './paths.ts';
import { useStatus } from './use-status.ts';

export function ExerciseList(props: { course: string; exercises: ExerciseSummary[] }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const statusOf = useStatus();
  const exercises = props.exercises.map((one) => ({ ...one, status: statusOf(props.course, one) }));
  return (
    <ol>
      {exercises.map(({ slug, title, status, tags, difficulty, xp }) => (
        <li key={slug}>
          <Link to={exercisePath(props.course, slug)} className={styles.row}>
            {status === 'solved' && (
              <CircleCheck className={styles.solved} role="img" aria-label={t('courses.solved')} />
            )}
            {status === 'started' && (
              <CircleDotDashed
                className={styles.started}
                role="img"
                aria-label={t('progress.statuses.started')}
              />
            )}
            {status === 'new' && <Circle className={styles.unsolved} />}
            <span className={styles.title}>{localise(title)}</span>
            <span className={styles.tags}>{tags.join(' · ')}</span>
            <span className={styles.difficulty}>
              <Difficulty level={difficulty} />
            </span>
            <span className={styles.xp}>{t('ui.xp', { amount: xp })}</span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
