import { ArrowRight, Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { CourseSummary } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { useLocalise } from '../locales/language.ts';
import { Async, Empty } from '../ui/async.tsx';
import { Page } from '../ui/page.tsx';
import { CourseProgress } from './course-progress.tsx';
import styles from './courses.module.css';
import { coursePath, lessonPath } from './paths.ts';

export default function CoursesPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('shell.sections.exercises')} description={t('courses.text')}>
      <Async query={useApi('listCourses', {})}>
        {({ courses }) =>
          courses.length === 0 ? (
            <Empty title={t('courses.none')} text={t('courses.noneText')} />
          ) : (
            courses.map((course) => <CourseCard key={course.slug} course={course} />)
          )
        }
      </Async>
    </Page>
  );
}

function CourseCard({ course }: { course: CourseSummary }): ReactNode {
  const localise = useLocalise();
  return (
    <article className={styles.card}>
      <div className={styles.course}>
        <span className={styles.emblem}>
          <Blocks />
        </span>
        <div className={styles.about}>
          <h2>
            <Link to={coursePath(course.slug)}>{localise(course.title)}</Link>
          </h2>
          {course.summary && <p>{localise(course.summary)}</p>}
          <CourseProgress course={course} />
        </div>
        <ArrowRight />
      </div>
      <ChapterTiles course={course.slug} />
    </article>
  );
}

function ChapterTiles({ course }: { course: string }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const chapters = useApi('getCourse', { params: { course } }).data?.chapters ?? [];
  if (chapters.length < 2) return null;
  return (
    <ol className={styles.tiles}>
      {chapters.map(({ slug, title, exercises }, index) => (
        <li key={slug}>
          <Link to={lessonPath(course, slug)}>
            <span className={styles.number}>{index + 1}</span>
            <strong>{localise(title)}</strong>
            <span>
              {t('courses.solvedOf', {
                count: exercises.filter(({ solved }) => solved).length,
                total: exercises.length,
              })}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
