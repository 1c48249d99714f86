import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Course } from '../../server/contract/index.ts';
import { useLocalise } from '../locales/language.ts';
import styles from './chapter-map.module.css';
import { exercisePath, lessonPath } from './paths.ts';
import { useStatus } from './use-status.ts';

/** The chapters as stations on a line, each with a stop for each of its exercises. */
export function ChapterMap({ course }: { course: Course }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const statusOf = useStatus();
  if (course.chapters.length === 0) return null;
  return (
    <ol className={styles.map}>
      {course.chapters.map(({ slug, title, exercises }, index) => {
        const count = exercises.filter(({ solved }) => solved).length;
        const isDone = count > 0 && count === exercises.length;
        return (
          <li key={slug} className={styles.chapter} data-done={isDone || undefined}>
            <span className={styles.station}>{isDone ? <Check /> : index + 1}</span>
            <div className={styles.name}>
              <Link to={lessonPath(course.slug, slug)}>{localise(title)}</Link>
              <span>{t('courses.solvedOf', { count, total: exercises.length })}</span>
            </div>
            <ol className={styles.stops}>
              {exercises.map((exercise) => {
                const status = statusOf(course.slug, exercise);
                const label = `${localise(exercise.title)} · ${t(`progress.statuses.${status}`)}`;
                return (
                  <li key={exercise.slug}>
                    <Link
                      to={exercisePath(course.slug, exercise.slug)}
                      aria-label={label}
                      data-status={status}
                    >
                      {status === 'solved' && <Check />}
                      {status === 'started' && <Pencil />}
                      <span aria-hidden>{localise(exercise.title)}</span>
                    </Link>
                  </li>
                );
              })}
            </ol>
          </li>
        );
      })}
    </ol>
  );
}
