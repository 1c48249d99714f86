import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router';
import type { Exercise } from '../../server/contract/index.ts';
import { useMe } from '../accounts/use-me.ts';
import { hasStatus } from '../api/errors.ts';
import { useApi } from '../api/hooks.ts';
import { Clock } from '../classes/exams/clock.tsx';
import { assignedPath, classPath } from '../classes/paths.ts';
import { coursePath, exercisePath } from '../courses/paths.ts';
import { useLocalise } from '../locales/language.ts';
import { Async } from '../ui/async.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Breadcrumbs, useDocumentTitle } from '../ui/page.tsx';
import { exerciseRequest } from './exercise-request.ts';
import styles from './exercise.module.css';
import { Workspace } from './workspace.tsx';

export function ExercisePage(): ReactNode {
  const request = exerciseRequest(useParams(), useSearchParams()[0]);
  const { course, slug } = request.params;
  const query = useApi('getExercise', request);
  const user = useMe();
  // The assignment may be out of reach, as in an archived class, while its exercise is not.
  if (request.query?.assignment && hasStatus(query.error, 404))
    return <Navigate to={exercisePath(course, slug)} replace />;
  return (
    <Async query={query}>
      {(exercise) => (
        <Async query={user}>
          {(me) => (
            <div key={`${course}/${slug}`} className={styles.page}>
              <ExerciseBar exercise={exercise} />
              <Workspace exercise={exercise} userId={me?.id} />
            </div>
          )}
        </Async>
      )}
    </Async>
  );
}

function ExerciseBar({ exercise }: { exercise: Exercise }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const { course, previous, next, assignment } = exercise;
  const title = localise(exercise.title);
  useDocumentTitle(title);
  const pathTo = ({ slug }: { slug: string }): string =>
    assignment
      ? assignedPath(assignment.id, { course: course.slug, slug })
      : exercisePath(course.slug, slug);
  const trail = assignment
    ? [
        { label: t('classes.title'), to: '/classes' },
        { label: assignment.class.name, to: classPath(assignment.class.id) },
      ]
    : [
        { label: t('shell.sections.exercises'), to: '/' },
        { label: localise(course.title), to: coursePath(course.slug) },
      ];
  return (
    <div className={styles.bar}>
      <Breadcrumbs trail={trail} current={title} />
      {assignment?.sitting && (
        <Clock
          params={{ class: assignment.class.id, assignment: assignment.id }}
          shown={assignment.sitting}
        />
      )}
      <nav aria-label={t('exercise.neighbours')} className={styles.neighbours}>
        {previous && (
          <ButtonLink
            variant="quiet"
            icon={<ChevronLeft />}
            to={pathTo(previous)}
            title={localise(previous.title)}
          >
            <span className={styles.roomy}>{t('exercise.previous')}</span>
          </ButtonLink>
        )}
        {next && (
          <ButtonLink variant="quiet" to={pathTo(next)} title={localise(next.title)}>
            <span className={styles.roomy}>{t('exercise.next')}</span>
            <ChevronRight />
          </ButtonLink>
        )}
      </nav>
    </div>
  );
}
