import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CourseSummary } from '../../server/contract/index.ts';
import { Progress } from '../ui/progress.tsx';
import styles from './courses.module.css';

export function CourseProgress({ course }: { course: CourseSummary }): ReactNode {
  const { t } = useTranslation();
  const { solvedCount, exerciseCount, xp } = course;
  return (
    <div className={styles.progress}>
      <Progress label={t('courses.progress')} value={solvedCount} max={exerciseCount} />
      <span>{t('courses.solvedOf', { count: solvedCount, total: exerciseCount })}</span>
      <span>{t('courses.worth', { amount: xp })}</span>
    </div>
  );
}
