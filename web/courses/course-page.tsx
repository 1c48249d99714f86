import { ArrowRight, BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Course } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { useLocalise } from '../locales/language.ts';
import { Async, Empty } from '../ui/async.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { CourseProgress } from './course-progress.tsx';
import styles from './courses.module.css';
import { ExerciseList } from './exercise-list.tsx';
import { FilterBar } from './filter-bar.tsx';
import { exercisePath, lessonPath } from './paths.ts';
import { useFilter } from './use-filter.ts';

export default function CoursePage(): ReactNode {
  const { course = '' } = useParams();
  const query = useApi('getCourse', { params: { course } });
  return <Async query={query}>{(data) => <Chapters course={data} />}</Async>;
}

function Chapters({ course }: { course: Course }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const filter = useFilter([course]);
  const chapters = course.chapters
    .map((chapter, index) => ({ ...chapter, index, exercises: filter.apply(course.slug, chapter) }))
    .filter(({ exercises }) => exercises.length > 0 || !filter.isActive);
  const next = course.chapters.flatMap(({ exercises }) => exercises).find(({ solved }) => !solved);
  return (
    <Page
      title={localise(course.title)}
      description={course.summary && localise(course.summary)}
      trail={[{ label: t('shell.sections.exercises'), to: '/' }]}
      actions={
        next && (
          <ButtonLink variant="primary" to={exercisePath(course.slug, next.slug)}>
            {t(course.solvedCount > 0 ? 'courses.continue' : 'courses.start')}
            <ArrowRight />
          </ButtonLink>
        )
      }
    >
      {course.exerciseCount > 0 ? (
        <>
          <CourseProgress course={course} />
          <FilterBar filter={filter} />
        </>
      ) : (
        <Empty title={t('courses.noExercises')} />
      )}
      {chapters.map(({ slug, title, lesson, exercises, index }) => (
        <section key={slug} className={styles.chapter}>
          <header>
            <span className={styles.number}>{index + 1}</span>
            <h2>{localise(title)}</h2>
            {lesson && (
              <ButtonLink variant="quiet" icon={<BookOpen />} to={lessonPath(course.slug, slug)}>
                {t('courses.readLesson')}
              </ButtonLink>
            )}
          </header>
          <ExerciseList course={course.slug} exercises={exercises} />
        </section>
      ))}
    </Page>
  );
}
