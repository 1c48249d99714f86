import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ExerciseSummary } from '../../server/contract/index.ts';
import { useLocalise } from '../locales/language.ts';
import { Difficulty } from './difficulty.tsx';
import styles from './exercise-list.module.css';
import { exercisePath } from './paths.ts';

export function ExerciseList(props: { course: string; exercises: ExerciseSummary[] }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  return (
    <ol>
      {props.exercises.map(({ slug, title, solved, tags, difficulty, xp }) => (
        <li key={slug}>
          <Link to={exercisePath(props.course, slug)} className={styles.row}>
            {solved ? (
              <CircleCheck className={styles.solved} role="img" aria-label={t('courses.solved')} />
            ) : (
              <Circle className={styles.unsolved} />
            )}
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
