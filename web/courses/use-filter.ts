import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Chapter, Course, ExerciseSummary, Text } from '../../server/contract/index.ts';
import { useStatus } from './use-status.ts';

const NONE = { search: '', status: '', difficulty: '', tag: '' };
type Choices = typeof NONE;

export interface Filter {
  choices: Choices;
  /** With no argument, clears them all. */
  choose(change?: Partial<Choices>): void;
  isActive: boolean;
  tags: string[];
  /** How many exercises match, in all the courses. */
  count: number;
  apply(course: string, chapter: Chapter): ExerciseSummary[];
}

/** The choices are copied to the address, so that Back from an exercise returns to the same list. */
export function useFilter(courses: Course[]): Filter {
  const [params, setParams] = useSearchParams();
  // The address changes a moment late, which would move the caret of a field that followed it.
  const [choices, setChoices] = useState({ ...NONE, ...Object.fromEntries(params) });
  const statusOf = useStatus();
  const { search, status, difficulty, tag } = choices;
  const words = fold(search).split(/\s+/).filter(Boolean);

  const apply: Filter['apply'] = (course, chapter) =>
    chapter.exercises.filter((exercise) => {
      const text = [exercise.title, chapter.title, exercise.slug, ...exercise.tags]
        .map(fold)
        .join(' ');
      return (
        words.every((word) => text.includes(word)) &&
        (!status || status === statusOf(course, exercise)) &&
        (!difficulty || difficulty === exercise.difficulty) &&
        (!tag || exercise.tags.includes(tag))
      );
    });
  const all = courses.flatMap(({ chapters }) => chapters.flatMap(({ exercises }) => exercises));
  return {
    choices,
    choose(change = NONE) {
      const next = { ...choices, ...change };
      setChoices(next);
      const given = Object.entries(next).filter(([, value]) => value);
      setParams(given, { replace: true, preventScrollReset: true });
    },
    isActive: words.length > 0 || !!(status || difficulty || tag),
    tags: [...new Set(all.flatMap(({ tags }) => tags))].sort(),
    count: courses.flatMap(({ slug, chapters }) => chapters.flatMap((one) => apply(slug, one)))
      .length,
    apply,
  };
}

/** The text in all its languages, with no capitals, accents or curly apostrophes. */
function fold(text: Text): string {
  const whole = typeof text === 'string' ? text : Object.values(text).join(' ');
  return whole.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}
