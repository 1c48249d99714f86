import { useQuery } from '@tanstack/react-query';
import type { ExerciseSummary } from '../../server/contract/index.ts';
import { useMe } from '../accounts/use-me.ts';
import { apiQuery } from '../api/hooks.ts';

export const STATUSES = ['new', 'started', 'solved'] as const;
export type Status = (typeof STATUSES)[number];

/** Gives a function that says how far the reader is with an exercise. */
export function useStatus(): (course: string, exercise: ExerciseSummary) => Status {
  const enabled = !!useMe().data;
  const started = useQuery({ ...apiQuery('getProgress', {}), enabled }).data?.started ?? [];
  return (course, { slug, solved }) => {
    if (solved) return 'solved';
    return started.some((one) => one.course === course && one.slug === slug) ? 'started' : 'new';
  };
}
