import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  MAX_POINTS,
  type AssignedExercise,
  type CourseSummary,
} from '../../../server/contract/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useLocalise } from '../../locales/language.ts';
import { Async, Empty } from '../../ui/async.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import shared from '../classes.module.css';
import { isBetween, numberOf } from '../numbers.ts';
import styles from './assignments.module.css';

export type Chosen = Pick<AssignedExercise, 'course' | 'slug' | 'title' | 'points' | 'private'>;

const DEFAULT_POINTS = 10;

interface Props {
  chosen: Chosen[];
  onChange: (chosen: Chosen[]) => void;
}

export function ExercisePicker({ chosen, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const [slug, setSlug] = useState(chosen[0]?.course);
  const setPoints = (exercise: Chosen, points: number): void =>
    onChange(chosen.map((other) => (other === exercise ? { ...exercise, points } : other)));
  return (
    <>
      <Async query={useApi('listCourses', {})}>
        {({ courses }) => {
          const offered = courses.filter(
            (course) => course.exerciseCount > 0 && !(course.private && course.role === 'learner'),
          );
          const course = offered.find((course) => course.slug === slug) ?? offered[0];
          if (!course) return <Empty title={t('assignments.noCourse')} />;
          const options = offered.map(({ slug, title }) => ({
            value: slug,
            label: localise(title),
          }));
          return (
            <>
              <Select
                label={t('assignments.course')}
                options={options}
                value={course.slug}
                onChange={setSlug}
              />
              <CourseChoices course={course} chosen={chosen} onChange={onChange} />
            </>
          );
        }}
      </Async>
      {chosen.length > 0 && (
        <ul className={shared.rows} aria-label={t('assignments.chosen')}>
          {chosen.map((exercise) => {
            const title = localise(exercise.title);
            return (
              <li key={`${exercise.course}/${exercise.slug}`}>
                <span className={shared.name}>{title}</span>
                <div className={shared.points}>
                  <PointsField
                    title={title}
                    points={exercise.points}
                    onChange={(points) => setPoints(exercise, points)}
                  />
                </div>
                <span className={shared.muted}>{t('assignments.points')}</span>
                <Button
                  variant="quiet"
                  icon={<X />}
                  aria-label={t('classes.remove', { name: title })}
                  onPress={() => onChange(chosen.filter((other) => other !== exercise))}
                />
              </li>
            );
          })}
        </ul>
      )}
      {chosen.some((exercise) => !exercise.private) && (
        <Notice tone="warning" role="status" title={t('assignments.publicTitle')}>
          {t('assignments.publicText')}
        </Notice>
      )}
    </>
  );
}

/** It shows what was typed, such as `2,`, until the points are changed from elsewhere. */
function PointsField(props: {
  title: string;
  points: number;
  onChange: (points: number) => void;
}): ReactNode {
  const { title, points, onChange } = props;
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const isTyped = !Number.isFinite(points) || numberOf(typed) === points;
  return (
    <TextField
      hideLabel
      inputMode="decimal"
      label={t('assignments.pointsOf', { title })}
      value={isTyped ? typed : String(points)}
      isRequired
      validate={(text) => isBetween(text, MAX_POINTS) || t('gradebook.range', { max: MAX_POINTS })}
      onChange={(text) => {
        setTyped(text);
        onChange(numberOf(text) ?? NaN);
      }}
    />
  );
}

function CourseChoices({ course, chosen, onChange }: Props & { course: CourseSummary }): ReactNode {
  const localise = useLocalise();
  return (
    <Async query={useApi('getCourse', { params: { course: course.slug } })}>
      {({ chapters }) => (
        <div className={styles.picker}>
          {chapters.map((chapter) => (
            <div key={chapter.slug} role="group" aria-label={localise(chapter.title)}>
              <p className={shared.muted}>{localise(chapter.title)}</p>
              {chapter.exercises.map(({ slug, title }) => {
                const others = chosen.filter(
                  (one) => one.course !== course.slug || one.slug !== slug,
                );
                const added = {
                  course: course.slug,
                  private: course.private,
                  slug,
                  title,
                  points: DEFAULT_POINTS,
                };
                return (
                  <Checkbox
                    key={slug}
                    label={localise(title)}
                    checked={others.length < chosen.length}
                    onChange={(isOn) => onChange(isOn ? [...others, added] : others)}
                  />
                );
              })}
            </div>
          ))}
        </div>
      )}
    </Async>
  );
}
