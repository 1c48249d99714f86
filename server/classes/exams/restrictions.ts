// An exam's rules hold for its exercises however a learner reaches them, even by another assignment.
import type { LearnerTerms } from '../../contract/index.ts';
import type { OwnAssignment } from '../assignments/own-assignments.ts';
import { withholdersOf } from './withheld.ts';

export interface Restrictions {
  /** The assignment that withholds new results. */
  withheldBy?: OwnAssignment;
  hints: boolean;
  tryIt: boolean;
  /** Drafts and submissions from before this time are out of sight. Empty if none are. */
  workSince: string;
  /** Whether an exam is under way, or its results awaited. */
  isExam: boolean;
  /** The one whose clock is running, and that takes drafts. */
  sitting?: OwnAssignment;
  /** The one that shows its reference and hidden tests. */
  answersOf?: OwnAssignment;
}

/** `assignments` are those of the learner that have the exercise, in order of preference. */
export function restrictionsOf(assignments: OwnAssignment[], time: string): Restrictions {
  const running = assignments.filter(isRunning);
  const withholding = withholdersOf(assignments, time);
  // Those who finish early must not be able to pass hints on.
  const inForce = [...running, ...withholding];
  const starts = running
    .filter(({ earlierDrafts }) => !earlierDrafts)
    .map(({ sitting, opensAt }) => sitting?.startedAt ?? opensAt);
  const isAllOver = withholding.length === 0 && assignments.every(isOver);
  return {
    withheldBy: withholding[0],
    hints: inForce.every(({ hints }) => hints),
    tryIt: inForce.every(({ tryIt }) => tryIt),
    workSince: starts.sort().at(-1) ?? '',
    isExam: inForce.some(
      (one) => one.withheld || one.sitting || one.awaitsStart || !one.earlierDrafts,
    ),
    sitting: assignments.find(
      ({ sitting, state, archived }) => sitting && state === 'open' && !archived,
    ),
    answersOf: assignments.find(({ answersReleased }) => isAllOver && answersReleased),
  };
}

export const UNRESTRICTED = restrictionsOf([], '');

export function isRunning({ state }: Pick<LearnerTerms, 'state'>): boolean {
  return state === 'open' || state === 'late';
}

/** Late work may score for ever, so released answers wait only for the learner's deadline. */
function isOver({ state, answersReleased }: OwnAssignment): boolean {
  return state === 'closed' || (state === 'late' && answersReleased);
}
