// An assignment's rules as they hold for one learner. Like scores, no end of time is ever stored.
import {
  type Assignment,
  creditAt,
  type ExamRules,
  type LearnerTerms,
  needsStart,
  stateAt,
  toHundredths,
  withholdsResults,
} from '../../contract/index.ts';
import type { Terms } from './scoring.ts';

const MINUTE_MS = 60_000;
/** Times are compared as text, which holds only for years of four digits. */
const LATEST_MS = Date.UTC(9999, 0);

export type Rules = Terms & Pick<Assignment, 'durationMinutes' | 'accessCode' | 'extraMinutes'>;

/** What one learner has been granted, and when they started. */
export interface Allowance {
  opensAt?: string | null;
  deadline?: string | null;
  extraAttempts?: number | null;
  extraMinutes?: number | null;
  timeFactor?: number | null;
  startedAt?: string | null;
}

export interface OwnTerms extends Terms {
  durationMinutes: number | null;
  startedAt: string | null;
  extended: boolean;
}

export function termsOf(rules: Rules, own: Allowance = {}): OwnTerms {
  const { attemptLimit, scoring, results } = rules;
  const isExam = needsStart(rules);
  const factor = (isExam && own.timeFactor) || 1;
  const addedMinutes = rules.extraMinutes + (own.extraMinutes ?? 0);
  const lengthened = (minutes: number): number =>
    Math.ceil(toHundredths(minutes * (factor - 1))) + addedMinutes;

  const opensAt = own.opensAt ?? rules.opensAt;
  // Someone whose opening has moved past their start sits the exam afresh.
  const startedAt = isExam && own.startedAt && own.startedAt >= opensAt ? own.startedAt : null;
  // An extension never brings a deadline forward, even once the class's own has moved past it.
  const dueAt = own.deadline && own.deadline > rules.deadline ? own.deadline : rules.deadline;
  const windowMinutes = isExam ? (Date.parse(dueAt) - Date.parse(opensAt)) / MINUTE_MS : 0;
  const closesAt = later(dueAt, lengthened(windowMinutes));
  const durationMinutes =
    rules.durationMinutes && rules.durationMinutes + lengthened(rules.durationMinutes);
  const runsOutAt = startedAt && durationMinutes ? later(startedAt, durationMinutes) : closesAt;
  const ownLimit = attemptLimit && attemptLimit + (own.extraAttempts ?? 0);

  return {
    opensAt,
    deadline: runsOutAt < closesAt ? runsOutAt : closesAt,
    attemptLimit: ownLimit,
    latePenaltyPercent: durationMinutes ? null : rules.latePenaltyPercent,
    scoring,
    results,
    durationMinutes,
    startedAt,
    extended: opensAt !== rules.opensAt || closesAt !== rules.deadline || ownLimit !== attemptLimit,
  };
}

/** How an assignment stands at this time for a learner with these terms. */
export function describeTerms(
  assignment: ExamRules & Rules & Pick<Assignment, 'id' | 'title'>,
  { startedAt, ...terms }: OwnTerms,
  time: string,
): LearnerTerms {
  const { id, title, hints, tryIt, earlierDrafts } = assignment;
  const state = stateAt(terms, time);
  // Someone who missed the exam may yet sit it, until the staff have released something.
  const isOver = state === 'closed' && (assignment.resultsReleased || assignment.answersReleased);
  const msLeft = Math.max(0, Date.parse(terms.deadline) - Date.parse(time));
  return {
    id,
    title,
    ...terms,
    state,
    creditPercent: toHundredths(creditAt(terms, time) * 100),
    hints,
    tryIt,
    earlierDrafts,
    withheld: withholdsResults(assignment) || isLeftWorking(assignment, terms.deadline, time),
    awaitsStart: needsStart(assignment) && !startedAt && !isOver,
    hasAccessCode: assignment.accessCode !== null,
    sitting: startedAt ? { startedAt, endsAt: terms.deadline, msLeft } : null,
  };
}

/** A release doesn't reach a learner whose time outlasts the class's, until that time is over. */
export function isLeftWorking(rules: Rules, ownDeadline: string, time: string): boolean {
  if (rules.results !== 'on-release' || time > ownDeadline) return false;
  return ownDeadline > termsOf(rules).deadline;
}

function later(time: string, minutes: number): string {
  if (minutes === 0) return time;
  return new Date(Math.min(Date.parse(time) + minutes * MINUTE_MS, LATEST_MS)).toISOString();
}
